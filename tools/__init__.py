"""Scripts for developers. Each runs as `python tools/NAME.py` from any folder, because its imports include

    if __name__ == "__main__":
        import _prepare

after the standard library's and before all others. Tools import each other by their full names.
"""
