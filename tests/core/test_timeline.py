from premotor.core.timeline import Timeline


def contact_times(moments, **options):
    timeline = Timeline(str)
    for time, is_touching in moments:
        timeline.update_contacts(time, {(0, 1)} if is_touching else set(), **options)
    return [event.time for event in timeline.events]


def test_a_contact_is_recorded_when_it_begins_and_a_bounce_is_not():
    moments = [(0.0, False), (0.1, True), (0.2, True), (0.3, False), (0.4, True), (0.5, False), (2.0, True)]
    assert contact_times(moments) == [0.1, 2.0]


def test_a_pair_that_sleeps_has_not_parted():
    assert contact_times([(0.1, True), (0.5, False), (2.0, True)], is_idle=lambda _: True) == [0.1]
