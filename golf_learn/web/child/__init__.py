"""Serving the child's screen: its Streamlit component, its socket and its workers."""
