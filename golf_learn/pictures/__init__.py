"""Internal: SVG from plain values. Each picture serves both screen and paper."""
