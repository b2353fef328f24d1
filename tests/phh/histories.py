"""Hand histories, written short."""

from controller.records.phh import replay


def fields(actions, stacks=(100, 100, 100), **more):
    """`Kc 4d 9h` deals a street to the seats still in, with its down cards unknown. The rest is PHH."""
    written, live, street = [], [f"p{number + 1}" for number in range(len(stacks))], 3
    for action in (action.strip() for action in actions.split(",")):
        if action.startswith(("p", "d ")):
            written.append(action)
            if action.endswith(" f"):
                live = [player for player in live if player != action[:2]]
        else:
            hole = "????" if street == 3 else ""
            written += [
                f"d dh {player} {hole}{card}" for player, card in zip(live, action.split(), strict=False)
            ]
            street += 1
    stakes = {"antes": [1] * len(stacks), "bring_in": 3, "small_bet": 10, "big_bet": 20}
    return {"variant": "F7S", **stakes, "starting_stacks": list(stacks), "actions": written} | more


def net(*arguments, **more):
    result = replay("1", fields(*arguments, **more))
    assert result.problems == ()
    return result.net


def last_is_wrong(*arguments, **more):
    """The message of the first problem, which must be at the last action."""
    hand = fields(*arguments, **more)
    result = replay("1", hand)
    assert (result.problems[0].action, result.net) == (len(hand["actions"]) - 1, None)
    return result.problems[0].message
