# Calls an output validator: INPUT ANSWER FEEDBACK/ [POINTS] < OUTPUT
@PROGRAM@ "$1" "$2" "$3"
code=$?
