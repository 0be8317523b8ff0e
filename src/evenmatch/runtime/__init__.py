"""All that a shipped game runs. It needs NumPy alone, and imports nothing of evenmatch but `core`."""
