"""References to objects, such as "the leftmost can", generated together with a table on which they are true."""
