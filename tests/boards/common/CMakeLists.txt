karakuri_add_tests(boards WIDGETS TESTS keyboard LINKS karakuri_test_ide)

# ./dev test does not install PulseAudio, which would displace a desktop's own sound server.
find_program(KARAKURI_PULSEAUDIO pulseaudio)
if(KARAKURI_PULSEAUDIO AND UNIX)
    karakuri_add_tests(boards HEADLESS TESTS speaker LINKS karakuri_speaker)
else()
    karakuri_add_tests(boards HEADLESS ON_REQUEST speaker LINKS karakuri_speaker)
endif()
