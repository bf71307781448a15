"""Spelling practice: choosing who spells what and how, and then the practice itself."""
