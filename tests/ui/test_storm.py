from tools.storm import storm


def test_a_short_storm_of_random_events_does_no_harm(tmp_path):
    sent = storm(tmp_path, events=3000, seed=1)
    scenes = ("Menu", "Setup", "StoredGame", "Replay", "Win", "Shelf", "Gate", "Editor", "Book")
    assert sent.keys() >= {"Dialog", *(f"{name}Scene" for name in scenes)}
