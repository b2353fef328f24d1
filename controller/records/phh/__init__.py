"""Hand histories in the PHH format: https://github.com/uoftcprg/phh-std"""

from controller.records.phh.files import load, loads
from controller.records.phh.reading import Fault, Replay, replay
from controller.records.phh.writing import dump_all, dumps

__all__ = ["Fault", "Replay", "dump_all", "dumps", "load", "loads", "replay"]
