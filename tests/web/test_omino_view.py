from itertools import product

from gridproof.tiling import Shape

W = "##./.##/..#"


def pictures(user):
    return [user.regions(picture) for picture in user.view.locator(".evidence svg").all()]


def test_a_new_user_loses_on_5_3_10_and_wins_on_5_3_5(user):
    user.open("")
    user.page.get_by_role("link", name="Omino").click()
    for label, value in [("X", 5), ("Rows", 3), ("Columns", 10)]:
        user.set(label, value)
    user.sees("Your move")
    user.piece(W).click()
    user.sees("You lose")
    [tiling] = pictures(user)
    assert sorted(cell for _, cells in tiling for cell in cells) == [*product(range(3), range(10))]
    assert [len(Shape(cells)) for _, cells in tiling] == [5] * 6
    assert Shape(dict(tiling)["richard"]) in Shape(W).orientations()

    user.set("Columns", 5)
    user.sees("You win", "strands a region")
    assert len(pictures(user)) == 3
    for regions in map(dict, pictures(user)):
        assert Shape(regions["richard"]) in Shape(W).orientations()
        assert len(regions["stranded"]) % 5

    user.piece("#####").click()
    user.sees("You lose")


def test_drawing_a_piece(user):
    user.open("#omino?x=4&rows=2&columns=6")
    user.cell(2, 2).click()
    user.press("ArrowRight", "Space", "ArrowRight", "Space")
    user.sees("1 cell to go")
    user.cell(5, 5).click()
    user.sees("not in one part")
    user.cell(3, 3).click()
    user.sees("Take away 1 cell")
    user.cell(5, 5).click()
    user.sees("You win")
    user.reload()
    user.sees("You win")
    user.set("Rows", 1)
    user.sees("6 cells, which 4 does not divide")
    user.set("Columns", 999)
    user.sees("does not fit on the 1×20 board")


def test_best_play(user):
    user.open("#omino?x=5&rows=3&columns=10")
    user.click("Show best play")
    user.sees("Gabriel wins")
    assert (
        user.cell(1, 1).bounding_box()["y"]
        < user.view.get_by_text("Draw a piece").bounding_box()["y"] + 40
    )
    assert len({Shape(dict(tiling)["richard"]).canonical() for tiling in pictures(user)}) == 12
    user.set("X", 10)
    user.sees("Richard wins")
    user.set("Rows", 10)
    user.sees("encloses 1 cell")


def test_one_of_many_tilings_can_be_enlarged(phone_user):
    user = phone_user
    user.open("#omino?x=6&rows=6&columns=6&show=best")
    user.click("See the board")
    tilings = user.view.locator(".evidence svg")
    assert tilings.count() == 35
    assert tilings.nth(9).bounding_box()["width"] < 60
    user.tap(tilings.nth(9))
    assert tilings.nth(9).bounding_box()["width"] > 280
    user.sees_without_scrolling(tilings.nth(9))
