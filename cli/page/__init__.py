"""What is published: a replay page, one position as SVG, subtitles, a site and tables."""
