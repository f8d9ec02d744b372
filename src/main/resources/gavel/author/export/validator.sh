# Calls a validator as the package format does. The argument group=N chooses a subtask's own arguments.
case $1 in
@CASES@
esac
@PROGRAM@ "$@"
[ $? = @SUCCESS@ ] && exit 42
exit 43
