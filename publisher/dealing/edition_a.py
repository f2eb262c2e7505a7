"""How edition A deals: research takes turns among its families, and a seat may start anywhere. This is frozen."""

from functools import partial

from publisher.dealing.dealer import Deal, Dealer, families_in_turn
from publisher.dealing.setting import Setting
from publisher.model.chance import Chance
from publisher.model.codes import Code


def deal(setting: Setting, code: Code) -> tuple[Deal, list[int]]:
    chance = Chance("game", code.board, code.variant, code.seed)
    research = partial(families_in_turn, setting.research_pool)
    dealt = Dealer(setting.table, research, setting.conference_pool, setting.conference_count).deal(chance)
    return dealt, chance.shuffled(setting.world.cells)
