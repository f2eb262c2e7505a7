"""The sheet that a player works on: blank as a note sheet, or with one game printed on it as a play sheet."""
