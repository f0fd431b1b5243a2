"""What people have told of their lives: keeping it, answering from it, and forgetting it."""
