"""One module for each way of playing."""
