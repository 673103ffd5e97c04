"""What is kept between visits, as versioned JSON. `docs/storage.md` gives the format."""
