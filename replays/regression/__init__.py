"""What a change of the rules alters, and the tests that keep it from coming back."""
