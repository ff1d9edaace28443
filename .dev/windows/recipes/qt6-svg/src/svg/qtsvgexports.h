// Qt 6.8's build writes this file unasked.
#ifndef QTSVGEXPORTS_H
#define QTSVGEXPORTS_H

#include <QtCore/qglobal.h>

#ifdef QT_BUILD_SVG_LIB
#define Q_SVG_EXPORT Q_DECL_EXPORT
#else
#define Q_SVG_EXPORT Q_DECL_IMPORT
#endif

#endif
