"""The two nets. vision.reader.finder and vision.reader.classifier name their outputs."""

from torch import Tensor, nn
from torch.nn.functional import interpolate

from vision.reader import classifier, finder


def _layer(inputs: int, outputs: int, stride: int = 1, size: int = 3) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, size, stride, (size - 1) // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class _Residual(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.layer = _layer(channels, channels)

    def forward(self, features: Tensor) -> Tensor:
        return features + self.layer(features)


class Finder(nn.Module):
    """Looks at strides 8, 16 and 32. The coarse levels are cheap, and see enough to know a back."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(_layer(3, 16, 2), _layer(16, 24, 2), _layer(24, 32, 2), _Residual(32))
        self.middle = _layer(32, 64, 2)
        self.coarse = nn.Sequential(_layer(64, 64, 2), _Residual(64), _Residual(64))
        self.back_to_middle = nn.Sequential(_Residual(64), _layer(64, 32, size=1))
        self.back_to_fine = _Residual(32)
        self.head = nn.Conv2d(32, finder.SURFACES.stop, 1)
        self.head.weight.data *= 0.1
        self.head.bias.data[finder.HEAT] = -4

    def forward(self, images: Tensor) -> Tensor:
        fine = self.fine(images)
        middle = self.middle(fine)
        middle = self.back_to_middle(middle + interpolate(self.coarse(middle), scale_factor=2))
        return self.head(self.back_to_fine(fine + interpolate(middle, scale_factor=2)))


class Classifier(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(
            _layer(3, 32, 2, size=4),
            _Residual(32),
            _layer(32, 64, 2),
            _Residual(64),
            _layer(64, 96, 2),
            _Residual(96),
            nn.Flatten(),
            nn.Linear(96 * (classifier.WIDTH // 8) * (classifier.HEIGHT // 8), 160, bias=False),
            nn.BatchNorm1d(160),
            nn.ReLU(inplace=True),
        )
        self.head = nn.Linear(160, classifier.CORRECTION.stop)
        self.head.weight.data *= 0.1

    def forward(self, crops: Tensor) -> Tensor:
        return self.head(self.body(crops))
