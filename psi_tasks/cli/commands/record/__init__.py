"""The commands that show what history holds, and never query the warehouse."""
