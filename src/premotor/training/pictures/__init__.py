"""The data and recipes of the networks that work on pictures: the inpainter, the policy and the baseline Transporter.

A picture is a top-down height map with four channels: red, green and blue from -1 to 1, and height.
"""
