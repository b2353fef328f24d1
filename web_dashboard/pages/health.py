"""How a running table is doing, for `doorcard doctor`, which cannot open its camera or pins itself."""

from flask import Blueprint

from web_dashboard.guard import dealer_only
from web_dashboard.parts import parts

blueprint = Blueprint("health", __name__)


@blueprint.get("/health")
@dealer_only
def health() -> dict[str, object]:
    loop = parts().loop
    prompt = loop.prompts.value
    facts = {name: getattr(prompt, name) for name in ("camera", "saving", "hand", "street")}
    return {"responsive": loop.responsive, **facts, "devices": parts().device_states()}
