"""Camera files and depth images, as other tools write them."""
