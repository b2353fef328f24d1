"""A course of training, in rounds. Each draws new scenes, teaches both nets, and saves everything."""

import pickle
from pathlib import Path

import numpy as np
import torch

from vision.reader import classifier
from vision.training import finding, naming
from vision.training.drawing.scenes import SIDE, Scene, draw_scenes
from vision.training.nets import Classifier, Finder
from vision.training.pupil import Pupil

NEW_SCENES = 4000
OLD_SCENES = 8000
"""Drawing a scene costs more than learning from it, so each round also goes over earlier ones."""
REMEMBERED_ROUNDS = 4
SCENES_IN_BATCH = 24
CROPS_IN_BATCH = 256


class Course:
    def __init__(self, folder: Path, seed: int) -> None:
        """Begin, or go on from what is saved in the folder."""
        self._folder, self._seed = folder, seed
        self._checkpoint = folder / "checkpoint.pt"
        folder.mkdir(parents=True, exist_ok=True)
        torch.manual_seed(seed)
        self._finder, self._classifier = Pupil(Finder()), Pupil(Classifier())
        self.rounds_done = 0
        if self._checkpoint.exists():
            saved = torch.load(self._checkpoint)
            self.rounds_done = saved["rounds"]
            self._finder.resume(saved["finder"])
            self._classifier.resume(saved["classifier"])

    def teach_round(self, rounds: int) -> tuple[float, float]:
        """The next of so many rounds. Gives the mean loss of the finder and of the classifier."""
        chance = np.random.default_rng([self._seed, self.rounds_done])
        torch.manual_seed(int(chance.integers(2**32)))
        self._finder.pace(self.rounds_done / rounds)
        self._classifier.pace(self.rounds_done / rounds)
        scenes = self._scenes(chance)
        crops, labels, finder_losses = [], [], []
        for batch in _batches(chance, len(scenes), SCENES_IN_BATCH):
            chosen = [scenes[i] for i in batch]
            pictures = [scene.picture() for scene in chosen]
            maps, loss = finding.teach(self._finder, chosen, pictures)
            finder_losses.append(loss)
            for lesson in zip(chosen, pictures, maps, strict=True):
                some_crops, some_labels = naming.examples(chance, *lesson)
                crops += some_crops
                labels.append(some_labels)
        all_crops, all_labels = np.stack(crops), np.vstack(labels)
        classifier_losses = [
            naming.teach(self._classifier, all_crops[batch], all_labels[batch])
            for batch in _batches(chance, len(crops), CROPS_IN_BATCH)
        ]
        self.rounds_done += 1
        self._save()
        return float(np.mean(finder_losses)), float(np.mean(classifier_losses))

    def export(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._finder.export(folder / "finder.onnx", (1, 3, SIDE, SIDE), {2: "height", 3: "width"})
        self._classifier.export(
            folder / "classifier.onnx", (1, 3, classifier.HEIGHT, classifier.WIDTH), {0: "crops"}
        )

    def _scenes(self, chance: np.random.Generator) -> list[Scene]:
        now = self.rounds_done
        self._scene_file(now - REMEMBERED_ROUNDS - 1).unlink(missing_ok=True)
        old = [scene for past in range(max(0, now - REMEMBERED_ROUNDS), now) for scene in self._drawn(past)]
        return self._drawn(now) + [old[i] for i in chance.permutation(len(old))[:OLD_SCENES]]

    def _drawn(self, number: int) -> list[Scene]:
        file = self._scene_file(number)
        if not file.exists():
            draft = self._folder / "draft"
            draft.write_bytes(pickle.dumps(draw_scenes(f"{self._seed} {number}", NEW_SCENES)))
            draft.replace(file)
        scenes: list[Scene] = pickle.loads(file.read_bytes())
        return scenes

    def _scene_file(self, number: int) -> Path:
        return self._folder / f"scenes-{number:03}.pickle"

    def _save(self) -> None:
        draft = self._folder / "draft"
        state = {
            "rounds": self.rounds_done,
            "finder": self._finder.state(),
            "classifier": self._classifier.state(),
        }
        torch.save(state, draft)
        draft.replace(self._checkpoint)


def _batches(chance: np.random.Generator, count: int, size: int) -> list[list[int]]:
    order = chance.permutation(count).tolist()
    return [order[start : start + size] for start in range(0, count - size + 1, size)]
