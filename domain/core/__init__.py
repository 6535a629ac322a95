"""What every game shares: events, moves and questions, zones with unknown cards, powers, rules and profiles."""
