from biasflow.base.progress import Progress


def test_a_line_has_the_count_the_rate_and_the_time_left():
    progress = Progress("countries, gpt2", 6000, "replies")
    assert progress.line(10) == "countries, gpt2: 0 of 6,000 replies after 10 s"
    progress.advance(1200)
    assert progress.line(60) == (
        "countries, gpt2: 1,200 of 6,000 replies, 20.0 a second, about 4 min left"
    )


def test_the_first_few_replies_give_no_forecast_unless_the_job_is_slow():
    progress = Progress("countries, gpt2", 6000, "replies")
    progress.advance(2)
    assert progress.line(20) == "countries, gpt2: 2 of 6,000 replies after 20 s"
    assert progress.line(120).endswith("1.0 a minute, about 100.0 h left")
