"""Turns TeX into SVG, through MathJax."""
