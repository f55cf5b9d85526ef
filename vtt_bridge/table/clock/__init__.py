"""What falls due as time passes, and in what order."""
