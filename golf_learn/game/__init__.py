"""Internal: cards, scoring, the rule sets, a hole in play, and the bots."""
