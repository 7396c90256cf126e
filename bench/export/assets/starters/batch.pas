// A solution to PROBLEM.
{$mode objfpc}{$H+}

type
  TNumbers = array of longword;

// Takes the numbers of the input, without their count, and returns the numbers to print.
// The first is numbers[0], and the last is numbers[high(numbers)].
function solve(const numbers: TNumbers): TNumbers;
begin
  result := nil;
  setlength(result, length(numbers));
  // Your code goes here.
end;

var
  numbers, answer: TNumbers;
  count, i: longint;
begin
  read(count);
  setlength(numbers, count);
  for i := 0 to count - 1 do read(numbers[i]);

  answer := solve(numbers);

  for i := 0 to high(answer) do
  begin
    if i > 0 then write(' ');
    write(answer[i]);
  end;
  writeln;
end.
