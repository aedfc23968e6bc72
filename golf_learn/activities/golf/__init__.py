"""A game of Golf with its sums: against a bot, round one device, or with real cards."""
