"""Reading a riddle's text as rows and hints. What is not fully understood is never guessed."""
