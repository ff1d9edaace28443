# Where Qt 6.4 finds a module's headers.
%modules = ("QtSvg" => "$basedir/src/svg");
