#pragma once

#include <QStringList>

namespace karakuri::strength {

/// The paths of that many playable games for two, from anywhere under the folder. Two have dice and
/// two are mancalas. The same seed and files give the same games. Throws if there are too few.
QStringList drawPublicGames(const QString &folder, qsizetype count, std::uint64_t seed);

} // namespace karakuri::strength
