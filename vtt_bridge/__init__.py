"""Poisons, diseases, venoms, drugs and hazards for tabletop games."""
