def explain(error, source, frame, span):
    return {}
