#pragma once

namespace karakuri {

class Desk;
class MainWindow;

/// Gives the window a desk, which it then owns, and puts the desk's actions into its menus.
Desk &furnishWithDesk(MainWindow &window);

} // namespace karakuri
