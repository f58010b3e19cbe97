"""Making one history of a campaign that was played in two places. join.py has the steps."""
