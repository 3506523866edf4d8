"""Does the answer change when only the person changes?"""
