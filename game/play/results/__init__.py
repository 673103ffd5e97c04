"""What a game comes to: counting it, scores, the daily deal, and the file that carries them all."""
