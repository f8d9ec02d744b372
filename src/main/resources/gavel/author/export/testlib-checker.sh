# Calls a testlib checker as an output validator: INPUT ANSWER FEEDBACK/ [POINTS] < OUTPUT
@PROGRAM@ "$1" /dev/stdin "$2" 2>"$3/judgemessage.txt"
code=$?
read -r first second third _ <"$3/judgemessage.txt"
points=
if [ "$first $second $third" = "partially correct ($code)" ]; then points=$code; elif [ $code = 7 ]; then points=$second; fi
case $points:$code in
  0:* | :1 | :2 | :4 | :8) code=43 ;;
  :0) code=42 ;;
  :*) code=1 ;;
  *) echo "$points" >"$3/score.txt" && code=42 ;;
esac
