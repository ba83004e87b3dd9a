"""What each part of the screen shows, worked out from the state. The views only draw it."""
