"""The web app of `gibo serve`: one more front end over the service layer. It holds no rule."""
