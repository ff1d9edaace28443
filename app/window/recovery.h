#pragma once

namespace karakuri {

class Workspace;

/// Opens whatever a crash has left, and unnamed games. To be called once the last tabs are back.
void recoverWork(Workspace &workspace);

} // namespace karakuri
