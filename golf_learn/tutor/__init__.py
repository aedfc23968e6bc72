"""Internal: questions, marking, hints and the learner model. It returns codes, never text."""
