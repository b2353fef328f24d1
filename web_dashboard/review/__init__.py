"""The bank, and everything about nights and hands that are over."""

from flask import Blueprint, g

from controller.records.errors import RecordsError
from controller.records.store import Records
from web_dashboard.review import refusals, words
from web_dashboard.review.pages import backups, bank, hands, nights, players

_ID = "int(max=999999999)"
_NIGHT = f"/nights/<{_ID}:night>"
_ROUTES = (
    ("GET", "/", nights.nights),
    ("POST", "/clock", nights.clock),
    ("GET", _NIGHT, nights.night),
    ("GET", f"{_NIGHT}/export/<kind>", nights.export),
    ("POST", f"{_NIGHT}/end", nights.end),
    ("POST", f"{_NIGHT}/reopen", nights.reopen),
    ("POST", f"{_NIGHT}/date", nights.redate),
    ("POST", f"{_NIGHT}/delete", nights.delete),
    ("GET", "/bank", bank.bank),
    ("GET", f"{_NIGHT}/bank", bank.bank),
    ("POST", "/bank/buy-in", bank.buy_in),
    ("POST", f"{_NIGHT}/buy-in", bank.buy_in),
    ("GET", f"{_NIGHT}/cash-out/<{_ID}:player>", bank.count),
    ("POST", f"{_NIGHT}/cash-out/<{_ID}:player>", bank.cash_out),
    ("POST", f"{_NIGHT}/pay", bank.pay),
    ("POST", f"{_NIGHT}/absorb", bank.absorb),
    ("POST", f"{_NIGHT}/cancel/<{_ID}:entry>", bank.cancel),
    ("GET", "/hands", hands.hands),
    ("GET", f"/hands/<{_ID}:number>", hands.hand),
    ("POST", f"/hands/<{_ID}:number>/flag", hands.flag),
    ("GET", "/players", players.players),
    ("GET", f"/players/<{_ID}:player>", players.player),
    ("POST", f"/players/<{_ID}:player>/rename", players.rename),
    ("POST", f"/players/<{_ID}:player>/merge", players.merge),
    ("GET", "/device", players.device),
    ("GET", "/backups", backups.backups),
    ("GET", "/backups/now", backups.download),
    ("GET", f"/backups/<{_ID}:number>", backups.download),
    ("POST", "/backups/restore", backups.upload),
    ("POST", f"/backups/<{_ID}:number>/restore", backups.restore),
    ("POST", "/backups/dismiss", backups.dismiss),
)


def blueprint(records: Records) -> Blueprint:
    review = Blueprint("review", __name__, "static", template_folder="templates", url_prefix="/review")
    for method, rule, view in _ROUTES:
        review.add_url_rule(rule, view_func=view, methods=[method])
    review.before_request(lambda: setattr(g, "records", records))
    review.context_processor(lambda: words.FOR_TEMPLATES)
    review.app_context_processor(lambda: {"rescued_nights": records.rescued_nights})
    review.register_error_handler(RecordsError, refusals.refuse)
    return review
