"""Lessons on the page: their links, reloads and Back, and the first visit that starts one."""

import json

from playwright.sync_api import expect


def test_a_lesson_opens_by_link_and_survives_a_reload(visit):
    player = visit("lesson=escalator-goal")
    board = player.find("#board")
    expect(board).to_have_attribute("data-lesson", "escalator-goal")
    for card in ("6C", "7H", "8S"):
        player.find(f'#board [data-card="{card}"]').click()
    player.page.click('[data-do="lesson_on"]')
    player.page.reload()
    expect(player.find("#panel")).to_contain_text("Task 2 of 3")


def test_a_bad_link_to_a_lesson_says_what_is_wrong(visit):
    expect(visit("lesson=escalator-nothing").notice).to_contain_text("There is no lesson")
    expect(visit("embed=1&games=golf&lesson=escalator-goal").notice).to_contain_text("is not offered here")


def test_the_first_visit_leads_into_the_first_lesson_and_back_leaves_it(visit):
    player = visit("")
    expect(player.notice).to_contain_text("Try this:")
    player.page.reload()
    expect(player.notice).to_contain_text("Clear the pyramid")
    expect(player.notice).to_contain_text("Try this:")
    line = player.page.evaluate("Object.entries(localStorage).find(([name]) => name.endsWith('welcome'))[1]")
    player.play_all(json.loads(line)["moves"].split("."))
    player.page.click('[data-do="lesson_more"]')
    expect(player.find("#panel")).to_contain_text("Task 2 of 3")
    player.page.go_back()
    expect(player.find("#board")).not_to_have_attribute("data-lesson", "escalator-goal")
