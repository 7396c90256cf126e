{ Stands in for the unit Crt, which school programs name for ClrScr and ReadKey. The real one takes
  the output for a screen, and breaks a number in two at column 80. }
unit Crt;

interface

const
  Black = 0; Blue = 1; Green = 2; Cyan = 3; Red = 4; Magenta = 5; Brown = 6; LightGray = 7;
  DarkGray = 8; LightBlue = 9; LightGreen = 10; LightCyan = 11; LightRed = 12; LightMagenta = 13;
  Yellow = 14; White = 15; Blink = 128;

procedure ClrScr;
procedure ClrEol;
procedure NormVideo;
procedure GotoXY(Column, Row: LongInt);
procedure TextColor(Colour: Byte);
procedure TextBackground(Colour: Byte);
procedure Delay(Milliseconds: Word);
function KeyPressed: Boolean;
function ReadKey: Char;

implementation

procedure ClrScr; begin end;
procedure ClrEol; begin end;
procedure NormVideo; begin end;
procedure GotoXY(Column, Row: LongInt); begin end;
procedure TextColor(Colour: Byte); begin end;
procedure TextBackground(Colour: Byte); begin end;
procedure Delay(Milliseconds: Word); begin end;
function KeyPressed: Boolean; begin KeyPressed := True end;
function ReadKey: Char; begin ReadKey := #13 end;

end.
