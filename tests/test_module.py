def test_the_modules_unit_tests_pass(npm):
    npm("test")
