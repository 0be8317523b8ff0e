// Generated from evenmatch's Python runtime by tools/generate_kits.py: do not edit. MIT licence.
import{BufferOf as Ax,Characters as FT,Counting as CJ,EndToEnd as DL,Entries as FU,Failure as M,FailureKind as AU,FailureText as Ck,Filled as Bk,FreshRandom as FV,FromBase64 as FW,Gather as CK,Has as Cl,Identical as Al,IsBool as AJ,IsDict as Am,IsInstance as Br,IsList as Ai,IsNumber as Ay,IsText as Ag,Keys as DM,LayerOf as FX,Lookup as DN,NewDict as AB,Now as DO,NumberText as FY,OuterSum as DP,Products as Cm,Put as Au,Remove as DQ,RemoveLast as FZ,Scatter as Ga,SetItem as Cn,Through as Gb,ToBase64 as Gc,Truncated as DR,Utf8 as Gd,Warn as Ge,Write as DS,Xor as BD,Instance as S,Each2 as AK}from"./native.mjs";
function Gf(a,e){let f,c,g,h,i,d,j,b;f=AC(E($(a.ad,2),1),0);c=E(1,e.cF);g=D(B(0.001,$(e.aq,2)),B(0.05,f));h=D(a.skill,a.bb);i=Ap(h,E(-0.05,B(4,BU)),D(1.05,B(4,BU)));d=D(D(D(a.Y,B(2,a.w)),a.ar),$(e.bS,2));d=D(d,B(0.01,f));j=AL(G(0.09,d),1);b=a.p();b.I=D(B(E(1,g),a.I),B(g,DT));b.skill=i;b.bb=X(O(i,h),B(c,a.bb),0.0);b.Y=B(d,j);b.w=B(B(c,D(a.w,a.ar)),j);b.ar=D(B($(c,2),a.ar),B(E(1,$(c,2)),$(e.bw,2)));return b}
const Ad=(a)=>a instanceof S?Y(a.a,a.data.map((a)=>Math.abs(a))):Math.abs(a);
function Gg(e,b,c,d){let a;d??=BV;c??=BV;b??=BV;a=new Gh();a.q=e;a.Z=b;a.h=c;a.i=d;a.cG();return a}
const D=(a,b,c)=>typeof a=='number'&&typeof b=='number'?a+b:(c=AM(a,b,"float"))?AK(c,(a,b)=>a+b):Gi(a,b);
function Gi(a,b){if(Ai(a))return[...C(a),...C(b)];return(Ag(a)?(""+K(a)+K(b)):D(V(a),V(b)))}
function Gj(a,c){let b;b=B(0.3,E(c,a.aK));a.bT=D(a.bT,B(b,X(I(b,0),a.cH,a.cI)));a.cH=0.0;a.cI=0.0}
function Gk(a,b,i){let c,f,g,e,d,h,j;c=a.v;f=I(0,a.b);g=B(AC(E(b,c),0.0),f);e=I(3600,g);if(F(AF(e))){a.bx=Ac([a.bU,a.bx]).map((k)=>X(e,...C(k)));a.aa=X(e,0.0,a.aa)}d=B(g,Aa(T(1000000000.0,c),I(b,1000000000.0)));h=B(d,I(3600,d));a.S=D(a.S,X(As(i,I(0,d)),d,D(h,10)));j=Aa(Aa(T(c,D(DO(),86400)),T(E(c,3600),b)),I(b,1000000000.0));a.v=X(As(f,j),AC(c,b),b);a.at=X(i,1.0,a.at);return h}
function Gl(a,k,l){let c,d,g,h,e,f,b,i,j;j=CL(a).bc();[c,d]=C(k.bc());[g,h]=C(j);e=A(Aj(l,null,1),N([H(),null,null]));f=G(e,D(e,A(a,"absence")));b=B(f,D(AC(E(c,g),0),B(A(a,"rust"),Aq(A(a,"variance")))));i=D(B(A(f,N(["...",null])),E(B(1.1,h),d)),B(B(0.03,A(b,N(["...",null]))),A(b,N(["...",null,H()]))));return DU(E(c,b),D(d,i))}
function CM(a,b,c){a.J=b;a.r=c}
function Gm(c,a,b){b??=false;if(F(a.r.by))return Gn(c,a,b);if(Al(a.r.bz,"fight"))return Go(c,a,b);return Gp(c,a,b)}
function CN(b){let a;a=new Gq();a.au=b;return a}
function DV(b){let a;a=b.p();a.aL=0.0;a.av=0;return a}
const Co=(b)=>!F(C(b).filter((a)=>!F(a)).map((a)=>true));
function DW(a,d,c,e){let b;if(Ay(a))return Bk(1,(((a<0)?(a+d):a)*c));if(Ag(a)||(a instanceof DX)){b=(Ag(a)?[0,d]:a.dy(d));e.push((b[1]-b[0]));return CJ((b[1]-b[0]),(b[0]*c),c)}a=Ab(a);a=(Al(a.y,"bool")?CO(a):a);e.push(a.K);return((c==1)?a.data:B(a,c).data)}
const BW=(b)=>F(C(b).filter((a)=>F(a)).map((a)=>true));
const AD=(a)=>Y([a],CJ(a,0,1),"int");
const Gr=(a)=>B(DY(a),Ae(D(Ad(a),Aq(D(B(a,a),1)))));
function Bs(b,d,c){let a;a=DZ(b.data,0,b.K);return(F(c)?BX(1,a):a)}
const BE=(a)=>Bs(B(-1,a));
const Bt=(a,b)=>O(At(O(Ab(a),0),b),0);
const AF=(a,b)=>(AY(a)?F(a):I(0,At(AN(Ab(a),0),b)));
function BY(d,e,f){let a,b,c;a=Ea(d,e);b=A(a.a,-1);c=AG(AZ(a.K,b)).map((g)=>DZ(a.data,B(g,b),b));return Eb(a,CK(a.data,Ax(c)),f)}
const BZ=(a)=>B(-1,BY(B(-1,Ab(a))));
function At(d,e,f){let a,b,c;a=Ea(d,e);b=A(a.a,-1);c=Ba(A(a.a,H(null,-1)));return Eb(a,Cm(a.data,Bk(b,1),1,c,b,1),f)}
function Af(a){if(!(a instanceof Az)||!F(a.a))return BF(a);return(O(a.a.length,1)?Z(a):C(a).map((b)=>Af(b)))}
const Ec=(a)=>(Al(Ca(a),"float32")?4:8);
function Ab(a){let c,d,i,b,e,f,g,h,j;if(a instanceof Az)return a;c=(Ai(a)?a:[a]);d=Ax(c);if(d!=null){e=(c.length>0);i=(F(e)?AJ(c[0]):e);return Y((Ai(a)?[c.length]:[]),d,(F(i)?"bool":"float"))}if(Ai(a)){f=[];for(let l of a)f.push(Ab(l));g=f}else{g=[null]}b=g;for(let k of b)if((k==null)||!Cp(k.a,b[0].a))return null;j=[b.length,...C(b[0].a)];h=[];for(let m of b)h.push(m.data);return Y(j,DL(h),b[0].y)}
function Ed(c,d,e,b){let a;b??=false;a=new Gs();a.aK=c;a.v=d;a.s=e;a.at=b;return a}
function CP(b){let a,c;[a]=C(A(b.T,"guessing"));[c]=C(A(b.T,"slip"));return[a,E(1,B(E(1,a),c))]}
function A(a,b){let c,d;if(Ai(a)){if(Ay(b))return a[((b<0)?(b+a.length):b)];c=b.dy(a.length);d=[];for(let e=c[0];e<c[1];e++)d.push(a[e]);return d}if(Am(a))return DN(a,b);return(Br(a)?a:Ab(a)).bV(b)}
const Ee=(a)=>Aj(a,null,2);
function Ef(a){if(I(Ad(a.av),3))return null;return(I(0,a.av)?"hardest":"easiest")}
const T=(a,b,c)=>typeof a=='number'&&typeof b=='number'?a<=b:(c=AM(a,b,"bool"))?AK(c,(a,b)=>+(a<=b)):T(V(a),V(b));
function Gt(c,d,b,a){if(O(CQ(b),1)){U(a,"may_fall",0);U(a,"may_rise",0);return a}U(a,"may_fall",AN(CR(c,d,b,1.0),"easiest"));U(a,"may_rise",AN(CR(c,d,b,-1.0),"hardest"));U(a,"trim",B(A(a,"trim"),O(A(a,"aim"),b.z)));U(a,"aim",b.z);return a}
function N(b){let a;a=new CS();a.bW=b;return a}
function Ea(f,b){let a,d,e;a=Ab(f);if(b==null)return Y([a.K],a.data);d=a.a.length;if((b==-1)||(b==(d-1)))return a;e=[];for(let c=0;c<d;c++){if(!!(c==b))continue;e.push(c)}return CT(a,[...C(e),b])}
function CU(a){a=C(a);return AG(a.length).map((b)=>a[E(E(a.length,1),b)])}
function Bl(b,c){let a;a=new Eg();a.h=b;a.i=c;a.cG();return a}
function Eh(a,d,b,c){let e,f;e=E(d,b);f=E(c,d);return[Bm(d,b,c),AR(G(e,a)),AR(G(f,a)),AR(G(E(e,f),D(E(c,b),G(a,10)))),E(B(2,I(G(D(b,c),2),d)),1),AR(G(G(b,2),a)),AR(G(G(c,2),a))]}
function CV(a){let b;if(a instanceof Eg)return a;b=Ei(a);if(b==null)throw M(("a band is two numbers, written LOW:HIGH or (low, high), not "+W(a)));return Bl(...C(b))}
function Cq(b){let a,c;a=new Gu();a.dz=BV;a.cJ=true;a.bX=true;a.J="bayes-1";Ej(a,b);a.bY=Gv(a.dA);a.L=Gw(a.bY);if(b.aM==null){a.M=BG(a.bZ())}else{c=a.L.p();c.skill=E(D(a.L.skill,b.aM),a.bZ());a.L=c}return a}
function Gx(a){a.eX();return a}
function Cr(b,c,d,e,f,g,h,i,j){let a;a=new Gy();a.I=b;a.skill=c;a.bb=d;a.Y=e;a.w=f;a.ar=g;a.ca=h;a.b=i;a.ad=j;return a}
const BH=(a)=>Ar((((-1*a)*a)/2));
const As=(a,b,c)=>typeof a=='number'&&typeof b=='number'?a!=0&&b!=0:(c=AM(a,b,"bool"))?AK(c,(a,b)=>+(a!=0&&b!=0)):As(V(a),V(b));
function Ek(a,c){let e,d;e=Cs(c,a.length);a=Cs(a,c.length);c=e;d=[];for(let b=0;b<a.length;b++)d.push(((a[b]==1)?c[b]:a[b]));return d}
const Gz=(a,b)=>D(AH(b),a);
function GA(){let a;a=new GB();return a}
function GC(){let a;a=new GD();return a}
function GE(){let a;a=new GF();return a}
function GG(){let a;a=new GH();return a}
function GI(){let a;a=new GJ();return a}
function GK(){let a;a=new GL();return a}
function GM(){let a;a=new GN();return a}
function GO(){let a;a=new GP();return a}
function GQ(){let a;a=new GR();return a}
function Cb(d,a){let b;a??=0;b=[];for(let c of d){b.push(((c+a)%65536));a=Math.floor((c+a)/65536)}return b}
function AO(a,b){if(Al(b,"float32")){a=GS(a)}else{if(Al(b,"bool")){a=AN(a,0)}else{a=(Al(b,"int")?BI(a):D(a,0.0))}}return Y(a.a,a.data,b)}
function GT(b){let a;a=[];for(let c of C(b))for(let d of C(c))a.push(d);return a}
function GU(a){let b;b=_(((BJ(a)&&!Ag(a))?a:[a])).map((c)=>AP(c,"a step"));if(!F(b)||T(Ak(b),0))throw M(("steps are one or more sizes above 0, not "+W(a)));return b}
function J(a,b){if(Am(a)){if(!Cl(a,b))throw M(W(b),"KeyError")}else{if(!(Br(a)||(Ai(a)&&(Ay(b)&&I(b,a.length)))))throw M((""+W(a)+" has no "+W(b)),"TypeError")}return A(a,b)}
const GV=(a)=>((a==null)?null:Av(a,"chance, the score of guessing,",0,0.9));
function _(a){if(!BJ(a))throw M((""+W(a)+" is not a list"),"TypeError");return C(a)}
function GW(f,j){let a,g,h,c,d;a=f.aw;if(!F(a.Z))throw M("this game gives an action mask, but its actions are continuous: remove the mask");g=J(f.bd,"action");h=[L(a.q)];try{c=_(j).map((b)=>(O(((b instanceof Az)?b.a:null),h)?b:El(g,b)))}catch(e){if(R(["InputError","ValueError","KeyError","TypeError"],AU(e))){throw M(("the action mask does not fit the game's action space: "+W(Ck(e))))}else{throw e}}for(let i of _(Bb(_(c).map((k)=>L(k)))))if(!O(i,L(a.q)))throw M(("the action mask has "+K(i)+" entries, but there are "+K(L(a.q))+" choices"));d=AN(Aj(c),0);if(!Co(_(a.dB(d)).map((l)=>Bt(AF(l,1)))))throw M("the action mask forbids every choice: allow at least one until the round ends");return d}
function GX(f,i,b){let a,c,d,g,h;b??=Infinity;try{a=Em(J(f.bd,"observation"),i)}catch(e){if(R(["InputError","ValueError","KeyError","TypeError"],AU(e))){throw M(("the observation does not fit the game's observation space: "+K(Ck(e))))}else{throw e}}c=I(Ad(a),b);if(I(Ct(c),a.K)){d=AI(BE(c));g=B((", within ±"+Bg(b)),I(b,Infinity));h=J(f.aN,BK(d,A(a.a,1)));throw M((""+K(h)+" is "+Bg(J(AS(a),d))+": make the game give finite observations"+K(g)))}return a}
function GY(e,a,b){let c,d;b??=Bu;[c,d]=C(En(e,a,b));return E(c,B(B(b.cK,d),Ae(G(D(a,0.05),E(1.05,a)))))}
const Eo=(a)=>(R(a,"parts")?Bh(_(J(a,"parts")).map(([c,b])=>Eo(b))):Bh(J(a,"sizes")));
function CW(d){let a,f,b,e;a=A(d.a,-1);f=AA(d,[a,a]);b=AH([a,a]);for(let c of AG(a)){e=E(A(f,N([H(),c])),Ah(b,A(b,c)));U(b,N([H(),c]),X(T(c,AD(a)),G(e,Aq(A(e,c))),0))}return AA(b,[d.a])}
function Cu(a,b){a=((a==null)?Q([]):a);if(!Am(a))throw M(("the options are given by name, not as "+W(a)));for(let c of C(a))if(!R(b,c))throw Cc("option",c,b);return C(b).map((d)=>P(a,d))}
function GZ(a){for(let b of C(a))DQ(a,b)}
const Ap=(a,b,c)=>AL(AC(((Ai(a)||Ai(b))?Ab(a):a),b),c);
const BG=(a)=>Ak(An(V(a),0.0),1.0);
const AV=(a)=>(O(a.K,1)?BF(a):a);
function CX(a,b){b??=-1;return Ab(a).l}
function AE(a,d,c){let b;d??=0;a=C(a).map((e)=>Ab(e));b=A(a,0);if(F(d)&&I(1,b.a.length))return AE(C(a).map((f)=>f.l),0,c).l;return Y([Bh(C(a).map((g)=>L(g))),...C(A(b.a,H(1)))],DL(C(a).map((h)=>h.data)),(F(c)?c:b.y))}
function Bv(a,f,g,c){let e,h,o,i,d,n,b;c??="";if(f==null)return null;e=(""+K(g)+" is damaged: "+K((F(c)?c:"it")));h=C(f).filter((j)=>Ha(a,A(j,0))).map((j)=>j);if(!F(h))throw M((""+K(e)+" must be "+K(Bw(" or ",C(f).map((p)=>A(p,0))))+", not "+W(a)));[o,i,d,n]=C(A([...C(A(h,0)),null,null,null],H(null,4)));if(F(i)){for(let q of C((Ai(a)?a:Bi(a))))Bv(q,i,g,(""+K(c)+"[]"))}for(let k of C((F(n)?a:[])))if(!R(d,k)&&!R(d,(""+K(k)+"?")))throw M((""+K(e)+" has the unknown field "+W(k)));for(let l of C((F(d)?d:[]))){b=Bw("",C(l).filter((m)=>!Al(m,"?")).map((m)=>m));if(R(a,b)){Bv(A(a,b),A(d,l),g,(F(c)?(""+K(c)+"."+K(b)):b))}else{if(O(b,l))throw M((""+K(e)+" lacks "+W(b)))}}}
function R(a,c){let b;if(Am(a))return Cl(a,c);b=BJ(a);return(F(b)?T(0,Ep(C(a),c)):b)}
function Hb(a,p){let b,g,h,i,j,k,c,l,d,e,m,n,o,f;a??="auto";if(!R(Eq,a))throw Cc("controller",a,Eq);b=(Al(a,"staircase")?CY:[]);[g,h,i,j,k,c,...l]=C(Cu(p,["band","seed","scale","levels","log","start",...C(b)]));d=Cd(i,j,k);e=Cv(Ce(g),Bx(h),d,((c==null)?null:d.s(c,"the start")));if(!F(b))return Cq(e);[m,n,o,f]=C(l);return Gx(Er(e,m,n,o,((f==null)?true:f)))}
const Es=(a)=>AO(a,a.y);
const Hc=(a)=>a instanceof S?Y(a.a,a.data.map((a)=>Math.cos(a))):Math.cos(a);
function Ct(c){let a;a=0;for(let b=0;b<c.K;b++)a=(a+((c.data[b]==0)?0:1));return a}
function Hd(c){let a;a=4294967295;for(let d of c){a=BD(a,d);for(let b=0;b<8;b++)a=BD(Math.floor(a/2),((a%2)*3988292384))}return(4294967295-a)}
function CZ(c,d){let a;a=AO(Ab(c),"float").data;for(let b=1;b<a.length;b++)DS(a,b,(a[(b-1)]+a[b]));return Y([a.length],a)}
function Et(a){let b,c,e;b="";a=Z(a);while(true){if(!BW(a))break;c=0;for(let d of CU(AG(8))){e=(((c*65536)+a[d])%10);Cn(a,d,Math.floor(((c*65536)+a[d])/10));c=e}b=(""+K(c)+K(b))}return(F(b)?b:"0")}
function Eu(d,b){let a,c;if(d instanceof Az)return d;a=FW(d,Ec(b));c=(Ag(b)?[]:[b.aO]);if((a==null)||F(BK(a.length,Ba(c))))throw M("these are not whole records","ValueError");return Y([AZ(a.length,Ba(c)),...C(c)],a,b)}
const Ev=(a)=>A(AS(a),B(AD(L(a)),D(L(a),1)));
function He(b){let a;a=new Hf();a.N=b;a.A=b.r;a.B=b.r.band;a.n=BL();a.player_wins=null;return a}
function Hg(a,c,d,e){let b;b=((a instanceof Ew)?Hh(a,e):He(a));b.be(c,d);return b}
function Q(b){let c;c=AB();for(let a=0;a<Math.floor(b.length/2);a++)Au(c,b[(2*a)],b[((2*a)+1)]);return c}
const G=(a,b,c)=>typeof a=='number'&&typeof b=='number'?1.0*a/b:(c=AM(a,b,"float"))?AK(c,(a,b)=>1.0*a/b):G(V(a),V(b));
function C(a){if(Ai(a))return a;if(Am(a))return DM(a);return(Ag(a)?FT(a):a.__iter__())}
const Ex=(a,b)=>E(a.cb,B(b.cL,a.aL));
const Aa=(a,b,c)=>typeof a=='number'&&typeof b=='number'?a!=0||b!=0:(c=AM(a,b,"bool"))?AK(c,(a,b)=>+(a!=0||b!=0)):Hi(a,b);
const Hi=(a,b)=>(Am(a)?Ey(Ey(Q([]),a),b):F((F(a)?a:b)));
function Da(c,d){let a,b;a=c.data[d];b=c.y;if(Al(b,"float")||Al(b,"float32"))return a;return(Al(b,"bool")?(a!=0):DR(a))}
const Hj=(a)=>Gc(a.data,Ec(a.y));
const Hk=(a)=>X(I(0.999999999,a),1,X(I(a,-0.999999999),-1,0));
function Cf(c,d,b){let a;b??="";a=new Hl();a.bA=c;a.cM=d;a.eY=b;return a}
function Hm(a){let b,c,d,e;if(!Am(a))throw M("this is not a state: give the dict that state() returned");a=Aa(Q(["format",(R(a,"opponent")?"evenmatch-opponent":"evenmatch-controller")]),a);b=P(a,"settings");if(Am(b)&&R(b,"log_steps")){c=AB();for(let f of _(((b instanceof AW)?b.g():Bc(b)))){[d,e]=Aw(f,2);if(!!Al(d,"log_steps"))continue;Au(c,d,e)}U(a,"settings",c);if(Al(J(b,"log_steps"),true)&&!F(P(a,"log")))a=Aa(a,Hn(P(a,"scale"),P(a,"difficulty")))}return a}
const O=(a,b,c)=>typeof a=='number'&&typeof b=='number'?a==b:(c=AM(a,b,"bool"))?AK(c,(a,b)=>+(a==b)):Ho(a,b);
const Ho=(a,b)=>Cp(a,b);
function Db(b,c,d){let a;a=new Hp();a.ax=b;a.h=c;a.i=d;return a}
const Cw=(a)=>(((a instanceof Az)&&O(a.dC,2))?AV(A(a,0)):a);
const Ar=(a)=>a instanceof S?Y(a.a,a.data.map((a)=>Math.exp(a))):Math.exp(a);
function Cg(a,b){let c;c=Ba(b);if(a.data.length==c)return a.data;if(a.data.length==1)return Bk(c,a.data[0]);return Ez(a,b,Dc(Cs(a.a,b.length)))}
function Hq(b,c,d,e,f){let a;a=new Hr();a.bB=b;a.cc=c;a.dD=d;a.eZ=e;a.dE=f;return a}
const EA=(a)=>E(Ar(a),1);
function BM(a,b){b??="float";return AO(O(A(AD(a),N([H(),null])),AD(a)),b)}
function Hs(a,b){if(!(a instanceof Az)&&(Am(a)&&R(a,"action_mask")))return J(a,"action_mask");return P(b,"action_mask")}
function AP(a,b){a=(Ay(a)?a:Bj(a));if(!AY(a)||!T(Ad(a),1e+308))throw M((""+K(b)+" must be a finite number, not "+W(a)));return V(a)}
const EB=(a,b)=>A(C(a),H(null,b));
function Ha(a,b){let e,c,d;if(Al(b,"a whole number")){c=Ay(a);return(F(c)?Cx(a):c)}if(Al(b,"a finite number")){d=Ay(a);return(F(d)?I(Ad(a),Infinity):d)}e=(Ag(a)?"text":(Ai(a)?"a list":(Am(a)?"an object":"null")));return O(b,(AJ(a)?"true or false":(Ay(a)?null:e)))}
function El(b,a){let f,g,c,d,e;if(a==null)return Bn(Eo(b),"bool");d=Ai(a);f=(F(d)?BW(_(a).map((h)=>{e=(h==null);return(F(e)?e:BJ(h))})):d);if(R(b,"parts")&&(F(f)||Am(a))){g=(Am(a)?_(J(b,"parts")).map(([i,l])=>J(a,i)):a);return AE(Ac([J(b,"parts"),g]).map(([[m,j],k])=>El(j,k)))}c=EC(a);if(F(P(b,"buttons"))&&O(L(c),L(J(b,"sizes"))))return AS(CX([AN(c,1),AN(c,0)],1));return AN(c,0)}
function Em(b,e){let i,a,c,f,g,d,h;if(R(b,"parts")){i=_(J(b,"parts")).map(([j,k])=>Em(k,_(e).map((l)=>J(l,j))));return AE([AH([L(e),0],"float32"),...C(i)],1)}a=Aj(e,"float32");if(!O(Z(A(a.a,H(1))),J(b,"shape")))throw M(("its shape is "+K(A(a.a,H(1)))+", not "+K(Z(J(b,"shape")))),"ValueError");a=AA(a,[L(a),-1]);c=[];if(!R(b,"sizes"))return a;for(let m of Ac([a.l,J(b,"starts"),J(b,"sizes")])){[g,d,h]=Aw(m,3);c.push(O(A(g,N([H(),null])),D(d,AD(h))));f=AF(A(c,-1),1);if(!F(Bt(f)))throw M(("a discrete value is "+Bg(A(J(g,AN(f,true)),0))+", outside "+K(d)+".."+K(E(D(d,h),1))),"ValueError")}return AE(c,1,"float32")}
const BI=(a)=>a instanceof S?Y(a.a,a.data.map((a)=>Math.floor(a))):Math.floor(a);
const AZ=(a,b)=>Math.floor(a/b);
const ED=(a)=>[E(Ht,B(0.01,E(1,a.aq))),E(1,B(0.005,a.aq))];
function EE(b,c,d,e,f){let a;a=new Hu();a.j=b;a.dF=c;a.bf=d;a.f=e;a.cN=f;return a}
function Cy(b,c,d){let a;a=new Hv();a.bg=b;a.bC=c;a.fa=d;return a}
function Hw(a,d){let b,c;b=Dd(a);c=D(B(E(1,b),EF(a,d,Bu)),B(b,0.22));return V(Ah(Ah(a.I,c),Cz))}
function Hx(c,a,b,d){let e,f,g,h;d??="tanh";b??=Hy;for(let i of C(A(c,H(null,-1)))){[g,h]=C(i);a=A(EG,d).c(D(b.c(a,g),h))}[e,f]=C(A(c,-1));return D(b.c(a,e),f)}
const Hz=()=>AI(B(FV(),4294967295));
function EH(d){let a,e,b,f,c;b=!Ag(d);if(!b){e=L(d);b=!((0<e)&&(e<40))}if(b)throw M("this is not a number of 128 bits","ValueError");a=Z(HA);for(let g of Z(d)){f=[];for(let h of a)f.push((10*h));c=Z("0123456789");a=Cb(f,((c instanceof Bd)?c.D(g):BN(c,g)))}return a}
function HB(a){let c,d,e,b,f;c=Av(J(J(a,"controller"),"difficulty"),"the state's difficulty",0,1);d=AQ(J(J(a,"controller"),"trials"),"the state's number of trials",0,9.223372036854776e+18);e=(O(P(a,"pace"),2)?0.04:0.1);b=CA;f=D(E(0.5,c),B(E(b.cL,e),J(a,"surplus")));return Aa(a,Q(["offset",Ap(f,B(-1,b.aP),b.aP),"reversals",Ak(AZ(d,2),8),"last_error",0.0]))}
function Bb(b,c){let a;a=AB();for(let d of C(b))Au(a,d,c);return a}
function BX(a,c,b){b??="float";a=[...C((Ai(a)?a:[a])),...C((Ag(b)?[]:[b.aO]))];return Y(a,Bk(Ba(a),V(c)),b)}
function EI(a,b){let f,c,d,g,h,i,j,e;if(R(a,"parts")){f=HC(EJ(_(J(a,"parts")).map(([m,k])=>EK(k)),0));d=AB();for(let l of Ac([J(a,"parts"),f])){e=Aw(l,2);[g,h]=Aw(e[0],2);[i,j]=Aw(e[1],2);Au(d,g,EI(h,A(b,H(i,j))))}c=d;return(F(J(a,"tuple"))?Z(Bi(c)):c)}if(R(a,"sizes")&&!F(J(a,"shape")))return D(AI(A(b,0)),A(J(a,"starts"),0));b=AA((R(a,"sizes")?D(b,Ab(J(a,"starts"))):b),[J(a,"shape")]);return AO(b,J(a,"dtype"))}
function HD(c){let a,b;[a,b]=C(HE(c,2,-1));return B(Aq(B(-2,Bo(B(-1,a)))),Hc(B(6.283185307179586,b)))}
function EL(c){let a,b;a=new HF();b=HG(c);a.cd=Cb(C(D(A(b,H(12)),A(b,H(8,12)))).map((d)=>B(2,d)),1);a.ce=Cb(Z(D(Ab(D(A(b,H(4,8)),A(b,H(null,4)))),a.cd)));a.cO=null;a.cf();return a}
const HH=(a)=>[Et(a.ce),Et(a.cd)];
const P=(a,b,c)=>(R(a,b)?A(a,b):c);
function HI(c){let a,b,d,e,f;a=A(c.bD,0);if(!F(c.cP))return AH(L(a),"bool");b=G(AR(G(c.bD,2)),2);d=A(b,1);e=D(A(b,0),A(b,1));f=Bs(I(E(Ch(e),1e-09),e));return As(I(0.15,E(A(d,f),d)),T(a,A(a,f)))}
function By(b,c,d){let a;a=new HJ();a.h=b;a.i=c;a.strength=d;return a}
function HK(a,b){let c;c=D(-0.5,B(10.0,a));return By(B(-1,b),B(b,AL(c,1)),a)}
const An=(a,b)=>((b==null)?BY(a):AC(a,b));
function DZ(b,d,e){let c;c=d;for(let a=d;a<(d+e);a++)if((b[c]<b[a])||!(b[a]==b[a]))c=a;return c}
function De(d,e,f){let b,c,a;b=CB(HL,e,0);c=Ah(d,b);a=AL(c,[...C(f),0.0]);U(a,N([H(),3]),AC(E(1,At(a,1)),0.0));return B(d,Ah(G(a,AC(c,1e-300)),b.l))}
const HM=(a)=>D(D(0.1,B(0.55,a)),B(0.35,$(a,8)));
const HE=(a,b,c)=>[A(a,H(null,AZ(L(a),2))),A(a,H(AZ(L(a),2)))];
function HN(d){let a,b,c;[a,b,c]=C(Cu(d,["player_wins","scale","seed"]));return EM(((a==null)?0.5:a),b,c)}
function Hh(b,c){let a;a=new HO();a.cg=HP;EN(a,null,1.0986122886681098,c);a.N=b;return a}
function EM(c,b,e){let a,d;c??=0.5;a=new EO();a.d=((b==null)?null:AP(b,"the scale"));if((a.d!=null)&&T(a.d,0))throw M(("the scale is the lead that wins three games in four, so it is above 0, not "+W(b)));a.bE=Bx(e);a.ae=0.5;d=BL();a.C=EP();a.n=d;a.bh=0;a.U=0;a.player_wins=c;return a}
function EN(a,c,b,e){let d;c??=0.5;a.d=((b==null)?null:AP(b,"the scale"));if((a.d!=null)&&T(a.d,0))throw M(("the scale is the lead that wins three games in four, so it is above 0, not "+W(b)));a.bE=Bx(e);a.ae=0.5;d=BL();a.C=EP();a.n=d;a.bh=0;a.U=0;a.player_wins=c}
function HQ(b){let a;a=EM();a.ay(b);return a}
const Df=(a)=>I(-0.5,a.strength);
function EQ(b,c){let a;a=new HR();a.ch=b;a.fb=c;return a}
const ER=(a,b)=>B(b,HS(0,B(-1,a)));
function HT(j,k,l,m,n,o,p,q,b,c,r,d,e,s,f,g,h,i){let a;i??=Dg;h??=false;g??="tanh";f??=0.0;e??=Dg;d??=0;c??=Dg;b??=1.0;a=new HU();a.dG=j;a.bz=k;a.fc=l;a.aN=m;a.ci=n;a.aw=o;a.band=p;a.bi=q;a.bF=b;a.bd=c;a.gv=r;a.af=d;a.gw=e;a.ag=s;a.bG=f;a.dH=g;a.by=h;a.cQ=i;return a}
function HV(b,h){let a,c,d,e,f,g;b=HW(b);Bv(b,HX,h);a=ES(b);c=ES(J(b,"actions"));U(a,"actions",Gg(P(c,"names"),P(c,"branches"),P(c,"low"),P(c,"high")));d=J(b,"band");U(a,"band",Bl(P(d,"low"),P(d,"high")));e=J(b,"band_limits");if(F(e)){f=J(b,"band_limits");g=Bl(P(f,"low"),P(f,"high"))}else{g=e}U(a,"band_limits",g);return HT(P(a,"role"),P(a,"game"),P(a,"game_version"),P(a,"observations"),P(a,"inputs"),P(a,"actions"),P(a,"band"),P(a,"band_limits"),P(a,"lead_scale"),P(a,"spaces"),P(a,"decision_seconds"),P(a,"seed"),P(a,"training"),P(a,"lateness"),P(a,"least_sureness"),P(a,"activation"),P(a,"values_moves"),P(a,"notes"))}
const HY=(a,b)=>((b==null)?Dh(a):Ar(B(-1,ER(a,b))));
function HZ(){let a,b;a=new Ia();b=Z();a.aQ=Di(Dj);a.az=b;a.aQ.ah();a.bj=Q([]);return a}
function Ib(b,c){let a;a=new Ic();a.V=b;a.fd=c;return a}
function CC(a,b){let c;a=Dk(Bj(a));if(AJ(a)||(!(Ag(a)||Cx(a))||Al(a,"")))throw M((""+K(b)+" is named by text or a whole number, not "+K(W(a))));if(!F((Ag(a)?Id(a):I(Ad(a),1.8446744073709552e+19))))CD(null,[a,("the name of "+K(b))]);c=K(a);if(I(1000,L(c)))throw M(("the name of "+K(b)+" has more than "+K(1000)+" characters"));return c}
function Ie(b,e){let a,c,d;a=1.0;for(let f of Ac([ET,e])){[c,d]=C(f);if(F(c.cR)){b=D(b,B(d,c.cS));a=D(a,d)}}return G(b,a)}
function En(b,i,a){let d,e,h,c,f,g;a??=Bu;d=Dd(b,a);[e,h]=C(ED(a));c=G(E(G(E(i,B(d,a.cT)),E(1,d)),e),E(h,e));c=Ap(c,B(0.02,a.aq),E(1,B(0.03,a.aq)));f=E(b.skill,B(BU,Ae(G(c,E(1,c)))));g=BO(b,f);return[g,Aq(BO(b,D(b.Y,$(E(f,g),2))))]}
const Dl=(a)=>(T(A(a,0),A(a,1))?Z(a):[A(a,1),A(a,0)]);
function BN(c,b){let a;a=Ep(c,b);if(I(a,0))throw M((""+W(b)+" is not in the list"),"ValueError");return a}
const Dk=(a)=>((Ay(a)&&(F(Cx(a))&&T(Ad(a),9007199254740992)))?AI(a):a);
function If(d,a,c){let b,e,f,g,h;b=Ap(At(T(a,A(d,N([H(),null]))),-1),1,E(L(a),1));e=A(a,E(b,1));f=A(a,b);g=A(c,-1);h=D(A(c,E(b,1)),B(G(E(d,e),E(f,e)),E(A(c,b),A(c,E(b,1)))));return X(I(d,A(a,0)),A(c,0),X(T(A(a,-1),d),g,h))}
const Id=(a)=>true;
const Ig=(b,a)=>T(Ad(E(b,a)),D(1e-08,B(1e-05,Ad(a))));
function Dm(a,b){a=(Am(a)?a:Bb(a));return!BW(C(b).map((c)=>Cl(a,c)))}
function EU(b,a){a=Bb(a);return AN(Ab(C(b).map((c)=>R(a,c))),0)}
function BJ(a){let b,c,d,e,f;b=Ai(a);if(F(b)){f=b}else{c=Am(a);if(F(c)){e=c}else{d=Ag(a);e=(F(d)?d:Br(a))}f=e}return f}
const Ih=(a)=>(a!=a);
function Ii(b){let a;a=(b instanceof EV);return(F(a)?!F(b.q):a)}
function AY(b){let a;a=Ay(b);return(F(a)?a:AJ(b))}
function Cx(a){let b,c,d;b=AY(a);if(F(b)){c=I(Ad(a),Infinity);d=(F(c)?O(BI(a),a):c)}else{d=b}return d}
function Ij(b){let a,c,d,e;a=new Ik();a.e=1;a.fe=200000;e=HZ();a.g=Di(EW);a.aA=e;a.cj=[0.0,0.0];a.aB=AH(0,"int");[c,d]=C(Ac([...C(Bi(Il))]));a.dI=Aa(Aa(Q([]),EX(1,0.6,1.0)),Q(["item_precision",Bp([0.8264462809917354,44.44444444444445,16.0],1.0),"history",Be(c,d),"slowness",Be([0.0,0.0],0.4),"length",Be([0.0,0.0],[2.0,0.3]),"guessing",((b==null)?Bq([0.01],1.2):Bq([An(b,0.0001)],0.001)),"slip",Bq([0.01],1.0)]));return a}
function Im(h,i,b,c,d,e,f,g){let a;g??=In;f??=0.0;e??=0.0;d??=0.0;c??=0.0;b??=0.0;a=new Io();a.cU=h;a.cV=i;a.b=b;a.bH=c;a.cW=d;a.dJ=e;a.ff=f;a.dK=g;return a}
const CE=(a)=>Im(...C([A(a,H(null,3)),A(a,H(3,6)),...C(A(a,H(6,-2))),A(a,H(-2))]));
function Ip(e,f){let a,b,c,d;a=new BP();b=Bz();c=Ij(f);d=c;a.aC=Z();a.aR=b;a.t=d;a.ah(e);if(!F(a.aC))throw M("give at least one item");return a}
const Bc=(a)=>C(a).map((b)=>[b,A(a,b)]);
const CF=(a)=>a;
function Bw(c,d){let a;a=null;for(let b of C(d))a=((a==null)?b:(""+K(a)+K(c)+K(b)));return(F(a)?a:"")}
const Dn=(a,b,c)=>typeof a=='number'&&typeof b=='number'?(a!=0?b:0.0):(c=AM(a,b,"float"))?AK(c,(a,b)=>(a!=0?b:0.0)):Dn(V(a),V(b));
function Iq(a,e,g){let f,c,d,b;f=A(a.aS,0);c=A(a.aS,1);d=As(T(A(e,1),c),I(A(c,BE(c)),c));if(T(A(e,0),A(a.bI,0))){b=X(d,g,0);U(b,O(f,A(a.bI,0)),3)}else{b=X(HI(a),2,3);U(b,d,1)}U(b,a.bJ,3);return b}
function Ir(b,e){let a,c,d,f,g;a=new Is();f=L(b);a.ai=Z(b);a.e=f;c=C(b).map((h)=>((h instanceof BQ)?Ak(h.u,12):6));a.bk=Do(AD(a.e),c);a.cX=G(1,A(Aj(c,"float"),a.bk));a.dL=AE(C(c).map((i)=>G(AD(i),i)));a.cY=A(BM(a.e),a.bk);a.fg=E(BM(L(a.bk)),B(Ah(a.cY,a.cY.l),a.cX));d=Ac([b,c]).map(([j,k])=>Ci(0,1,((O(k,j.u)&&(j instanceof BQ))?D(k,1):2)));g=Do(AD(a.e),Z(C(d).map((l)=>L(l))));a.dM=AE(d);a.fh=g;a.dN((I(1,a.e)?It(a.e):A(Ci(-3.6,3.6,25),N([H(),null]))));a.fe=AZ(60000,a.e);a.dI=Aa(Aa(Q([]),EX(a.e,0.5,0.21)),Q(["slope",Bp(B([7],a.e),0.8),"spacing",Be(B([0.0],L(a.bk)),C(Af(a.bk)).map((m)=>((A(b,m)instanceof BQ)?0.7:0.35))),"quirks",Be(B([0.0],L(a.dM)),1.3,Iu),"skew",Bp([1],0.6),"guessing",((e==null)?Bq([0.1],1.5):Bq([An(e,0.0001)],0.001)),"slip",Bq([0.015],1.2),"lapse",Bq([0.015],1.2),"sharpness",Bp([1.3],0.7)]));return a}
function Iv(e,b,f){let a,c,d;a=new EV();c=Ir(b,f);d=c;a.q=e;a.ai=b;a.t=d;return a}
function Ez(d,c,e){let a;a=Bk(1,0);for(let b=0;b<c.length;b++)a=DP(a,CJ(c[b],0,e[b]));return CK(d.data,a)}
function Dd(b,a){let c;a??=Bu;c=G(D(B(a.ck,a.cl),b.ca),D(a.cl,b.b));return AL(c,0.15)}
function Dp(b,c){let a;a=new Iw();a.V=b;a.ag=c;return a}
function Ix(b,c){let a;if(c==null){a=Dq(b,0.0,1.0);return Ae(G(D(a,1e-12),D(E(1,a),1e-12)))}return Dq(B(G(b,c),1.0986122886681098),-1e+200,1e+200)}
function Iy(b,c,d,e){let a;a=new Bd();a.m=b;a.gx=c;a.af=d;a.W=e;a.k=Q([]);a.E=Q([]);a.F=Q([]);return a}
const Ak=(a,b)=>((b==null)?BZ(a):AL(a,b));
const Iz=(a)=>((!F(L(a))||F(Bt(T(0,$(AS(CW(a)),2)))))?1:-1);
const EC=(a)=>(Ai(a)?AE(_(a).map((b)=>EC(b))):AS(a));
function L(a){if(Ai(a))return a.length;if(a instanceof Az)return a.a[0];return(Am(a)?FU(a):C(a).length)}
function IA(b,c){let a;a=new IB();a.fi=b;a.fj=c;return a}
function IC(b,c,d){let a;a=new ID();a.V=b;a.r=c;a.fk=d;return a}
const I=(a,b,c)=>typeof a=='number'&&typeof b=='number'?a<b:(c=AM(a,b,"bool"))?AK(c,(a,b)=>+(a<b)):I(V(a),V(b));
function IE(b){let a;a=new BQ();a.bl=b;return a}
function EY(a,d,c){let b,e;b=E(1,a);e=G(B($(d,a),$(E(1,d),b)),B($(a,a),$(b,b)));return D(B($(e,G(1,c)),$(c,-0.5)),B(0.01,E(1,c)))}
function IF(e,a){let c,b,f,g,h,i,d;c=As(I(0,a),I(a,1));b=A(a,N(["...",null]));f=B(-1,Bh([b,E(1,b)].map((j)=>B(j,Ae(AC(j,1e-12))))));g=Ar(B(A(BA,N([H(),null])),D(D(f,B(b,Ae(e))),B(E(1,b),Ae(E(1,e))))));h=Aq(G(BA,B(6.283185307179586,D(B(a,E(1,a)),G(1,B(6,BA))))));i=X(c,X(I(1,BA),h,0.001),1.0);d=X(c,X(I(1,BA),E(1.35,B(1.3,a)),0.001),0.0);d=D(d,X(c,0.0,X(I(1,BA),E(0.3,B(0.299,a)),E(0.75,B(0.5,a)))));return[B(A(i,N(["...",null])),g),d]}
function CR(c,a,b,d){let e;d??=0;[a,e]=C(Dr(c,a,b,d));return EZ(b,...C(C(c.O(a)).map((f)=>D(f,E(b.z,e)))))}
const Ci=(a,c,b)=>D(a,B(G(AD(b),An(E(b,1),1)),E(c,a)));
function Fa(a,d,b){let c;if(Ag(a)||!BJ(a))throw M((""+K(d)+" must be a list, not "+K(W(a))));c=Z(EB(a,D(b,1)));if(I(b,L(c)))throw M((""+K(d)+" may number at most "+K(b)));return Z(_(c).map((e)=>Bj(e)))}
function IG(g,e){let b,c,a,d,f;b=Fb(g);if(b instanceof Bd){[c,a,d]=Aw(Cu(e,["band","seed","player"]),3);a=Bx(a);return Fc(b,CC(((d==null)?a:d),"a player"),Ce(c))}[c,f,a]=Aw(Cu(e,["band","player_wins","seed"]),3);return IH(b,c,a,f)}
const Ae=(a)=>a instanceof S?Y(a.a,a.data.map((a)=>Math.log(a))):Math.log(a);
const Ds=(a)=>G(Ae(a),2.302585092994046);
const Bo=(a)=>Ae(D(1,a));
const HS=(a,b)=>D(AC(a,b),Bo(Ar(B(-1,Ad(E(a,b))))));
function II(a,c){let b,d;b=E(1,a);d=D(B(a,Ae(D(a,1e-300))),B(b,Ae(D(b,1e-300))));return E(E(d,B(a,Ae(c))),B(b,Bo(B(-1,c))))}
const Fd=(a)=>Ae(G(D(a,0.0001),D(E(1,a),0.0001)));
function IJ(d,a,b,c){if(c!=null)a=D(a,B(1000.0,As(c,d.fl(b.cm))));return Dt(a,b.aD)}
function IK(b){let a;a=Gr(Dq(b,-10.0,10.0));return E(BY(a,1,true),a)}
const Dt=(a,b)=>((b==null)?a:X(b,a,-1000000000.0));
function Ah(b,a){let c,e,d,h,f,g,i,j;b=Ab(b);a=Ab(a);if(Al(a.y,"float32")&&(b.a.length==1))return Y([a.a[1]],Gb(a.fm,b.data,a.a[1]));c=A(b.a,H(null,-1));e=b.a[(b.a.length-1)];d=a.a[(a.a.length-1)];if(a.a.length<=2){h=Cm(b.data,a.data,1,Ba(c),e,((a.a.length==2)?d:1));if(a.a.length==2)c.push(d);return Du(Y(c,h))}f=Ek(A(b.a,H(null,-2)),A(a.a,H(null,-2)));g=c[(c.length-1)];i=Cg(b,[...C(f),g,e]);j=Cg(a,[...C(f),e,d]);return Y([...C(f),g,d],Cm(i,j,Ba(f),g,e,d))}
const AC=(a,b,c)=>typeof a=='number'&&typeof b=='number'?(a>b?a:b):(c=AM(a,b,"float"))?AK(c,(a,b)=>(a>b?a:b)):AC(V(a),V(b));
function Fe(g,e){let a,f,b,c,d;[a,f]=C(CP(g));b=$(D(1,B(0.39269908169872414,e.cc)),-0.5);c=Dh(B(b,e.bB));d=B(E(f,a),c);return[D(a,d),B(B(d,E(1,c)),b)]}
const BO=(a,b)=>At(B(a.I,b),-1,true);
function IL(c,a,d,b){b??=1;return D(a,B(b,B(E(d,a),c)))}
function EF(b,f,g){let c,d,a,e;c=D(A(E(b.skill,f),N(["...",null])),B(A(Aq(b.Y),N(["...",null])),Dv));d=D(0.5,B(0.5,AR(G(c,B(2,A(BU,N([H(),null])))))));[a,e]=C(ED(g));return D(A(a,N([H(),null])),B(E(e,A(a,N([H(),null]))),d))}
function HW(a){let f,b,c,d,g,h;b=AB();for(let e of _(Ff)){if(!F(P(a,e)))continue;Au(b,e,J(a,e))}f=b;h=Q(["notes",f]);c=AB();for(let i of _(((a instanceof AW)?a.g():Bc(a)))){[d,g]=Aw(i,2);if(!!R(Ff,d))continue;Au(c,d,g)}return Aa(h,c)}
const AL=(a,b,c)=>typeof a=='number'&&typeof b=='number'?(a<b?a:b):(c=AM(a,b,"float"))?AK(c,(a,b)=>(a<b?a:b)):AL(V(a),V(b));
const IM=()=>M(("this game has action masks, but "+W("action_mask")+" is missing: give one at every step"));
function Dw(c,d,b){let a;b??=IN;a=new IO();a.f=c;a.cZ=d;a.dO=b;return a}
const BK=(a,b)=>(a-(b*Math.floor(a/b)));
function CT(a,e){let b,f,c,d;c=[];for(let g of e)c.push(a.a[g]);b=c;f=Dc(a.a);d=[];for(let h of e)d.push(f[h]);return Y(b,Ez(a,b,d),a.y)}
const Dq=(a,b,c)=>AL(AC(a,b),c);
const Ch=(a)=>V(A(a,Bs(a)));
function IP(c,j){let b,d,a,e,g,h;for(let k of Ac([c,Fg])){[g,h]=Aw(k,2);for(let f of _(g))if(!Ay(f)&&!AY(Bj(f)))throw M(("each "+K(h)+" must be a number, not "+K(W(f))))}try{b=Aj(c,"float")}catch(i){if(R([],AU(i))){throw M("a value is too large a number: for a sure win, give infinity")}else{throw i}}d=AI(Bs(Ad(E(b,0.5))));a=J(AS(b),d);e=J(Fg,AZ(d,L(A(c,0))));if(Ih(a))throw M(("each "+K(e)+" must be a number, not nan"));if((j==null)&&!(T(-1e-06,a)&&T(a,1.000001)))throw M(("each "+K(e)+" must be a chance in 0..1, not "+Bg(a)+": for your AI's own units, give a scale"));return b}
function IQ(b,c,d,e,f){let a;a=new IR();a.bD=b;a.cn=c;a.aS=d;a.bI=e;a.bJ=f;return a}
const B=(a,b,c)=>typeof a=='number'&&typeof b=='number'?a*b:(c=AM(a,b,"float"))?AK(c,(a,b)=>a*b):IS(a,b);
function IS(a,b){let c;if(Ai(a)){c=[];for(let e of AG(AI(b)))for(let d of C(a))c.push(d);return c}return(Ag(a)?(F(b)?a:""):B(V(a),V(b)))}
const Dx=(a)=>Cj(BB(Cj(BB(Cj(a,16),2246822507),13),3266489909),16);
function Y(c,d,b){let a;b??="float";a=new Az();a.a=c;a.data=d;a.y=b;return a}
function IT(b,a,c){let g,h,d,e,i,f;[g,h]=C(b.co);f=a.cp;d=C((F(f)?f:B([0],h))).map((j)=>D(B(0,a.aj),j));if(Ay(a.aj)){e=D(Eh(b.bF,a.aj,c.h,c.i),d)}else{e=CX(D(Eh(b.bF,a.aj,c.h,c.i),d),-1)}i=A(a.bm,N(["...",H(0,L(b.aN))]));return A(AE([i,e],-1,"float32"),N(["...",g]))}
function Aj(d,c,b){let a;b??=0;a=Ab(d);if(a==null)throw M("it must be numbers, in lists of equal lengths","ValueError");a=AO(a,(F(c)?c:a.y));return Y((F(b)?Cs(a.a,b):a.a),a.data,a.y)}
function CL(a){let b,e,c,d,f;b=A(a.T,"start");e=A(a.T,"variance");c=L(b);if(O(c,1))return AX(A(b,0),A(e,0));d=A(Aq(A(a,"variance").l),N(["...",null]));f=X(A(BM(c,"bool"),N(["...",null,null])),1,A(a,"correlation"));return AX(A(A(a,"start").l,N(["...",null])),B(B(d,A(d,N([H(),null]))),f))}
function CO(c){let b;b=[];for(let a=0;a<c.K;a++){if(!!(c.data[a]==0))continue;b.push(a)}return AO(Ab(b),"int")}
function CD(a,b){}
const Ca=(a)=>(Ag(a)?a:a.fn);
const BC=(a)=>Ac([AG(L(a)),a]);
function AG(a,c){let b;if(c==null)return AG(0,a);b=[];while(true){if(!(a<c))break;b.push(a);a=(a+1)}return b}
function Hn(b,i){let a,c,d,g,e,f,h;a=Cd(b);c=B(1e-12,An(a.P,a.ab));e=a.P;h=(F(e)?e:c);f=a.ab;b=[h,(F(f)?f:c)];d=Cd(b,null,true);g=a.G(Av(i,"the state's difficulty",0,1));return Aa(d.aT(),Q(["difficulty",d.s(An(g,Ak(b)),"the state's difficulty")]))}
const Bn=(a,b)=>BX(a,1,b);
const BF=(a)=>((a instanceof Az)?Da(a,0):a);
function Fb(c){let a;a=IU.bK(c,"this model");Bv(a,IV,"this model");try{if(R(a,"policy"))return Gm(J(a,"name"),IW(J(a,"policy"),"this model"),true);return IX(J(a,"population"))}catch(b){if(R(["KeyError"],AU(b))){throw M(("this model is damaged: it lacks "+K(Ck(b))))}else{throw b}}}
function Fh(c,g,b,h){let a,d,e,f;a=new IY();d=Bx(b);e=d;a.N=c;a.A=c.r;b=e;f=EL([b]);a.Q=Hg(c,g,h,b);a.da=f;a.bL=null;a.bn=a.A.aw.db;return a}
function IH(a,b,e,c){let d;d=Fh(a,b,e,c);if((b!=null)||(c!=null))Dy(a);return d}
function IZ(c,b){let a,d,e,f;Fi.bK(b,"this state");a=Fh(c);d=c.r.aw.db;a.Q.cq(J(b,"dials"));a.bL=((J(b,"last_lead")==null)?null:AP(J(b,"last_lead"),"the state's last lead"));a.bn=Aj(_(J(b,"last_action")).map((g)=>AP(g,"the state's last action")));if(!O(a.bn.a,d.a))throw M("the last action in this state is not one of its game's");[e,f]=Aw(J(b,"generator"),2);Ja(a.da,e,f);return a}
const Jb=(a,b,c)=>AX(...C(Ac([CL(a),b]).map((d)=>X(c,...C(d)))));
const CG=(a)=>B(10000.0,a.bF);
const CH=(a,b)=>B(A(Ab(a),N([H(),null])),b);
function CI(b,c,d,e){let a;a=new Jc();a.cS=b;a.cR=c;a.dP=d;a.dQ=e;return a}
function Jd(){let a;a=new Je();a.k=B([0.0],5);return a}
const Fj=(a)=>CF(Hj(CF(a)));
function AT(d,b,e,f){let a;try{a=Es(Eu(CF(d),b))}catch(c){if(R(["InputError","ValueError"],AU(c))){a=null}else{throw c}}if((a==null)||(!R([null,L(a)],e)||!F(Bt(I(Ad(Fk(a,Ca(b))),10000000000000.0)))))throw M(("the stored "+K(f)+" are cut off or damaged"));return a}
function Cs(c,f){let a,d,e;a=(f-c.length);if(a<=0){e=c}else{d=[];for(let b=0;b<f;b++)d.push(((b<a)?1:c[(b-a)]));e=d}return e}
function Dz(b,c,d,e,f,g,h,i,j){let a;j??=Jf;i??=0.0;h??=0.0;g??=0.0;f??=0.0;e??=0.0;d??=0.0;c??=0.0;b??=0.0;a=new Jg();a.S=b;a.b=c;a.cr=d;a.dc=e;a.dd=f;a.cs=g;a.bC=h;a.de=i;a.df=j;return a}
function AM(a,b,c){let d,g,e,f;if(a instanceof Az){if(Ay(b))return[Y(a.a,null,c),a.data,Bk(a.data.length,b)];f=(b instanceof Az);if(f){e=(b.a.length==1);if(e){g=a.data.length;e=((b.a[0]==g)&&(g==a.a[(a.a.length-1)]))}f=e}if(f)return[Y(a.a,null,c),a.data,b.data]}else{if(!(b instanceof Az)){return null}else{if(Ay(a))return[Y(b.a,null,c),Bk(b.data.length,a),b.data]}}a=Ab(a);b=Ab(b);d=Ek(a.a,b.a);return[Y(d,null,c),Cg(a,d),Cg(b,d)]}
const HC=(a)=>AG(1,a.length).map((b)=>[A(a,E(b,1)),A(a,b)]);
function Jh(b){let a,c,d,e,f;a=new Ji();c=Af(CZ([0,...C(C(Bi(b)).map((h)=>L(h.bg)))]));d=AB();for(let i of BC(b)){[e,f]=C(i);Au(d,f,[H(...C(A(c,H(e,D(e,2))))),A(b,f).dR])}a.fo=d;a.bM=AE(C(Bi(b)).map((j)=>j.bg));a.fp=AE(C(Bi(b)).map((g)=>Gz(g.dS,L(g.bg))));a.fq=Jj([AH(A(c,-1)),B(0.0001,BM(A(c,-1)))]);a.dT(AH(A(c,-1)));return a}
function Be(c,d,b){let a;b??=Jk;a=new Jl();a.bg=c;a.dS=d;a.dR=b;return a}
function Fl(b,c){let a;a=CZ(Ar(E(b,BY(b,-1,true))),-1);return At(T(A(a,N(["...",H(null,-1)])),B(c,A(a,N(["...",H(-1)])))),-1,true)}
const Bj=(a)=>a;
function Jm(b,c,d,e,f,g,h,i,j,k,l,m,n,o){let a;a=new Jn();a.f=b;a.b=c;a.aa=d;a.ad=e;a.S=f;a.v=g;a.at=h;a.fr=i;a.ct=j;a.bx=k;a.bT=l;a.aK=m;a.cH=n;a.cI=o;return a}
function Jo(a,d){let b,c,e,f;b=D(d,B(d,d));c=D(b,7);e=D(c,4);f=[A(a,H(null,b)),...C(A(a,H(b,c))),A(a,H(c,e)),A(a,H(e,-4)),...C(A(a,H(-4)))];return Jm(...C(f))}
const Fm=(a)=>G(E(1,DY(a)),2);
function Jp(a){let b;b=[D(a,B(a,a))];return DA(Aa(Aa(Aa(Q(["belief",b,"counts",[2]]),Bb(["surprise","clock","at","dated","slot"],[])),Q(["odds",[4],"earlier_belief",b,"earlier_counts",[2]])),Bb(["earlier_clock","earlier_at","trim","aim","may_fall","may_rise"],[])))}
function Jq(b,c,d,e){let a;a=new Jr();a.r=b;a.fs=c;a.ft=d;a.fu=e;return a}
function Gp(d,c,e,f){let a,b,g;e??=false;a=new DB();b=c.r;b.dg(d,"opponent");CM(a,d,b);a.au=c;a.dU=e;a.H=(F(f)?f:CN(c));if(b.ag!=null){g=Dp(DC(a.H,b.bG),b.ag);a.H=DD(g,CG(b))}return a}
function Js(b,d,c,e,f){let a,g;e??=false;a=c.r;a.dg(d,"opponent");CM(b,d,a);b.au=c;b.dU=e;b.H=(F(f)?f:CN(c));if(a.ag!=null){g=Dp(DC(b.H,a.bG),a.ag);b.H=DD(g,CG(a))}}
function IW(a,f){let b,e,c,g,d,h,i;b=HV(J(a,"header"),f);e=[];c=L(b.ci);g=(F(J(a,"moments"))?AA(AT(J(a,"moments"),"float32",B(2,c),"weights"),[2,-1]):null);for(let j of Ac([J(a,"weights"),J(a,"biases")])){[h,i]=Aw(j,2);d=AT(i,"float32",null,"weights");e.push([AA(AT(h,"float32",B(c,L(d)),"weights"),[c,L(d)]),d]);c=L(d)}if(!O(c,B(L(b.aw.q),D(1,b.by)))||!R(EG,b.dH))throw M((""+K(f)+" is damaged: its network does not match its header"));return Jq(b,e,AT(J(a,"log_std"),"float32",null,"weights"),g)}
const Jt=(a)=>AR(a);
function Bf(a,b,d){let c;if(Ai(a))return FZ(a);c=P(a,b,d);DQ(a,b);return c}
function Fc(b,c,d){let a;a=new Ju();a.J="population";a.ak=b;a.aE=c;a.B=d;return a}
function Ep(b,c){for(let a=0;a<b.length;a++)if(Al(b[a],c)||(!Ag(c)&&Cp(b[a],c)))return a;return-1}
function Fn(b,c,g){let e,a,d,h,f;if(!Am(b)||!F(b))throw M(("the values must be a dict from each legal move to a number, not "+K(W(b))));e=[Z(Bi(b))];if(c!=null){if(!Am(c)||!Fo(c,b))throw M("the shallow values must be a dict of the same moves as the values");e.push(_(b).map((i)=>J(c,i)))}a=Ix(IP(e,g),g);d=Jv(a);h=[Ch(A(d,0)),Ch(A(d,1))];f=X(O(A(a,0),Ch(A(a,0))),A(a,-1),-Infinity);return IQ(a,IK(a),d,h,O(f,Ch(f)))}
const $=(a,b,c)=>typeof a=='number'&&typeof b=='number'?Math.pow(a,b):(c=AM(a,b,"float"))?AK(c,(a,b)=>Math.pow(a,b)):$(V(a),V(b));
function Gw(b){let a,c,d;b??=Bu;a=AH(30);c=AH(1);d=D(b.dh,B(BU,0.8472978603872037));return Cr(Ab(DT),d,a,D(a,$(b.al,2)),a,D(a,$(b.bw,2)),...C(B([c],3)))}
const EX=(a,c,b)=>Q(["start",Be(B([c],a),b),"variance",Bp(B([$(b,2)],a),1.0),"correlation",Bq(B([0.4],I(1,a)),1.2),"trend",Be(B([0.0],5),B(0.3,b)),"wander",Bp([0.0016,0.0016],1.6),"alarm",Bp([0.05],1.0),"absence",Bp([432000],1.2),"rust",Be([0.9],0.6)]);
function Ba(b){let a;a=1;for(let c of b)a=(a*c);return a}
function Jw(a,b,c){U(a,b,c)}
const Fp=(a,b)=>((a>b)?b:((a>=0)?a:(((a+b)>0)?(a+b):0)));
const Jx=(a)=>B(0.1,Fq(a));
function Jy(b,e){let c,a,d;c=Ei(b);if(c==null)throw M(("a scale is two numbers, the easiest and the hardest, not "+W(b)));a=Jz(AP(A(c,0),"the scale's easiest end"),AP(A(c,1),"the scale's hardest end"),e);if(F(e)&&T(Ak(a.P,a.ab),0))throw M(("a logarithmic scale needs two ends above 0, not "+W(b)));d=a.u;if(!(I(0,d)&&I(d,Infinity)))throw M(("a scale's ends must differ, by a finite amount, unlike "+W(b)));return a}
function CQ(a){if(F(JA.dV(a.z)))return 1.0;return An(Ak(G(a.z,0.2),G(E(1,a.z),0.15000000000000002)),0.001)}
const AS=(a)=>AA(a,[-1]);
function EP(){let a;a=new JB();a.am=0.0;a.bN=null;a.an=0.0;a.X=AH(22);a.O=[3.0,3.0];a.aF=[0.0,0.0,0.0];a.aG=B([0.0],3);a.aH=B([0.0],3);a.ao=[0.0,0.0];return a}
function DA(c,d){let a,e,b;d??="<f8";a=new JC();a.fn=(Al(d,"<f4")?"float32":"float");a.aO=0;a.dW=Q([]);for(let f of C(((c instanceof AW)?c.g():Bc(c)))){[e,b]=C(f);U(a.dW,e,(F(b)?H(a.aO,D(a.aO,A(b,0))):a.aO));a.aO=D(a.aO,Ba(b))}return a}
function Di(b){let a;a=new JD();a.aI=0;a.dX(AH(8,b));return a}
function Eb(b,c,d){let a;a=A(b.a,H(null,-1));if(F(d))a.push(1);return Du(Y(a,c))}
function Do(d,e){let a,b,c;a=[];for(let f of Ac([d,e])){[b,c]=C(f);for(let g of AG(c))a.push(b)}return Ab(a)}
function JE(a,b){if(Am(a))throw M((""+K(b)+" must be a list, not a dict, whose values would be lost: give list(...) of its keys"))}
function BR(a,b){if(BW(C(b).map((c)=>AF(I(Ab(c),0)))))throw M(("the "+K(a)+" in this state are damaged"))}
function JF(b,a){if(!F(Fr.dV(a.z)))throw M((""+K(b)+" cannot hold the band "+K(a)+", whose middle is outside "+K(Fr)+": use auto, elo, or staircase with no up or down"))}
function JG(a,d,e){let b,c;b=["player","item","trials","traces"].map((f)=>A(a,f));c=[E(E(d,1),A(a,"player")),E(E(e,1),A(a,"item"))];BR("players' histories",[...C(b),A(A(a,"sums"),N([H(),[0,3]])),...C(c)])}
function AA(f,a){let b,c,d;b=Ab(f);a=(Ai(a[0])?a[0]:a);c=(-1*Ba(a));d=[];for(let e of a)d.push(((e>=0)?e:((c>0)?Math.floor(b.K/c):0)));return Y(d,b.data,b.y)}
const JH=(a,b)=>JI(JJ,Hm(a),b);
function JK(c,d){let a,b;a=J(c,"format");if(Al(a,"evenmatch-controller"))return JL(Fs.bK(c,"this state"));if(Al(a,"evenmatch-handicap"))return HQ(c);if(!R(["evenmatch-opponent","evenmatch-player"],a))throw M(("a kit opens the save of a controller, a handicap, a rival or a player, not "+W(a)));if(d==null)throw M("this save holds the player alone: give restore the model too");b=Fb(d);if(!O((b instanceof Bd),O(a,"evenmatch-player")))throw M("of this save and this model, one is a rival's and the other a population's");if(b instanceof Bd)return Fc(b,...C(JM(c,b)));return IZ(b,c)}
function JL(a){let b,d,c,e,f,g,h;b=J(a,"controller");if(!R(["bayes-1","staircase"],b))throw Cc("controller in this state,",b,["bayes-1","staircase"],", which are those of a kit");d=Cd(P(a,"scale"),P(a,"levels"),P(a,"log"));c=Cv(Ce(J(a,"band")),Bx(J(a,"seed")),d);if(Al(b,"bayes-1"))return DE(Cq(c),a);[e,f,g,h]=Aw(_(CY).map((i)=>J(J(a,"settings"),i)),4);return DE(Er(c,e,f,g,h),a)}
function DE(a,b){a.ay(b);return a}
function Ja(a,c,d){let b;b=EH(d);a.ce=EH(c);a.cd=b}
function JN(d,a){let b,c;b=Av(J(a,"aim"),"an aim",0,1);c=d.m.s(J(a,"difficulty"));return Ed(b,J(a,"at"),c,P(a,"dated",false))}
function JO(a,b){try{if(!(a.m instanceof BP))return DE(Cq(Cv(Ce(J(b,"band")),a.af,A(a.m.ai,0))),b)}catch(c){if(R(["KeyError","TypeError"],AU(c))){}else{throw c}}throw M("a player's first controller in this state is damaged")}
const It=(a)=>AH([B(2,D(16,B(8,a))),a]);
const BS=(a)=>AI(BI(a));
const JP=(a)=>B(-1,BS(B(-1,a)));
function DF(b,c){let a;a=B(b,$(10,c));return(I(Ad(a),Infinity)?G(BI(D(a,0.5)),$(10,c)):b)}
function JQ(a){let b,d,e,c,f;f=a.bF;c=a.bi;b=f;[d,e]=C((F(c)?c:a.band));return Ak(An(G(E(e,d),4),b),B(1.5,b))}
const JR=(a)=>Ab([C(a).map((b)=>V(b))]);
function JS(d,b){let c,a;c=B(d,D(A(b,5),1e-12));if(T(c,0))return 21;a=AI(Bs(I(b,c)));if(O(a,0))return 0;return V(E(a,G(E(c,A(b,a)),E(A(b,E(a,1)),A(b,a)))))}
function JT(a){let b,d;d=A(a.a,1);a=D(a,0.0);b=d;for(let c of AG(b,a.K))DS(a.data,c,An(a.data[E(c,b)],a.data[c]));return a}
function EJ(d,b){let a;a=((b==null)?[]:[b]);for(let c of C(d))a.push((F(a)?D(A(a,-1),c):c));return a}
function Cp(a,b){let c,d,e;if(Ai(a)&&Ai(b)){c=O(a.length,b.length);return(F(c)?Co(AG(a.length).map((g)=>O(A(a,g),A(b,g)))):c)}if(Am(a)&&Am(b)){d=O(L(a),L(b));return(F(d)?Co(C(a).map((f)=>{e=Cl(b,f);return(F(e)?O(A(a,f),A(b,f)):e)})):d)}if(Br(a)&&Br(b))return Cp(C(a),C(b));return((AY(a)&&AY(b))?O(V(a),V(b)):Al(a,b))}
function Fo(b,c){let a;a=O(L(b),L(c));return(F(a)?Co(C(c).map((d)=>R(b,d))):a)}
function JU(b,c,f,g){let a,d,e,h;if(c.bO==null){a=g.c(b.dY);d=null}else{a=g.c(D(b.dY,1));h=I(A(a,N(["...",H(-1)])),c.bO);a=A(a,N(["...",H(null,-1)]));d=h}if(F(b.Z))return b.fv(IJ(b,c.R,f,d),a);e=b.fw(D(c.R,B(c.al,HD(a))));return((d==null)?e:X(d,f.cm,e))}
function JV(d,e,f,g,h,i,b,c){let a;c??="";b??=JW;a=new JX();a.j=d;a.band=e;a.di=f;a.fx=g;a.E=h;a.F=i;a.g=b;a.fy=c;return a}
function JY(a,c,j){let h,d,e,i,f,g,b;h=P(a.k,c,0);d=P(a.E,c);e=P(a.F,c);i=CB(a.W.k.x,[h]);U(i,"slot",0);f=Q(["player",c,"band",[...C(j)],"units",Ft(a),"record",Fj(i)]);g=a.m;if(g instanceof BP){b=g.t.fz(h);U(f,"items",C(A(b,"item")).map((k)=>A(g.aC,AI(k))));U(b,"item",AD(L(b)));U(f,"histories",Fj(b))}return Fu.cu(Aa(f,Q(["asked",(F(d)?JZ(a,d):d),"first",(F(e)?e.state():e)])))}
function JM(l,a){let c,b,e,d,i,f,g,j,k,h;c=Fu.bK(l,"this state");Bv(c,Ka,"this save");b=JV(P(c,"player"),P(c,"band"),P(c,"record"),P(c,"units"),P(c,"asked"),P(c,"first"),P(c,"items"),P(c,"histories"));e=a.W;if(!O(b.fx,Ft(a)))throw M("this save is from a game with other difficulties");d=CC(b.j,"a player");i=Ce(b.band);f=AT(b.di,e.k.x.y,1,"beliefs");e.fA(f);g=AT(b.fy,Dj,null,"histories");JG(g,1,L(b.g));U(g,"item",J(Aj(Z(_(b.g).map((m)=>a.m.s(m)))),AO(J(g,"item"),"int")));j=(F(b.E)?Q([d,JN(a,b.E)]):Q([]));k=(F(b.F)?Q([d,JO(a,b.F)]):Q([]));Bf(a.F,d);Bf(a.E,d);if(F(A(J(f,"counts"),N([0,0])))){h=((a instanceof Bd)?a.D(d):BN(a,d));U(f,"slot",J(J(e.k.x,"slot"),h));U(e.k.x,h,A(f,0));e.t.aU(h);e.t.dZ(h,CF(g))}else{a.fB(d)}a.E=Aa(a.E,j);a.F=Aa(a.F,k);return[d,i]}
function Ej(a,b){a.B=b.band;a.bE=b.af;a.d=b.fC;a.cv=0;a.M=((b.aM==null)?0.5:b.aM);a.bP=[];a.aJ=0;a.dA=(F(a.bX)?CQ(b.band):1.0);a.ap=0.0}
function Cd(d,b,c){let a;if((c!=null)&&!AJ(Bj(c)))throw M(("log is True or False, not "+W(c)));if(b==null)return Jy(((d==null)?[0,1]:d),F(c));if(d!=null)throw M("give either a scale or levels, not both");if((Ag(b)||Am(b))||!BJ(b))throw M(("levels are a list of names or numbers, easiest first, not "+W(b)));a=Z(_(b).map((f)=>Bj(f)));for(let e of _(a))if(!Ag(e))AP(e,"a level that is not text");if(I(L(a),2)||I(L(Bb(a)),L(a)))throw M(("give at least two levels, and each of them once, not "+W(Z(a))));return IE(a)}
function Jz(b,c,d){let a;d??=false;c??=1.0;b??=0.0;a=new BT();a.P=b;a.ab=c;a.cw=d;return a}
const Ce=(a)=>((a==null)?Kb:CV(a).ea(Bl(0,1),"since scores do"));
function Fv(b,c,d){let a;a=Cw(b);return Cy(b,E(c,a),G(1,B(d,D(B(a,E(1,a)),0.005))))}
function EZ(a,b,c){if((b!=null)&&I(Bm(b,...C(a)),0))return"easiest";return(((c!=null)&&I(0,Bm(c,...C(a))))?"hardest":null)}
function Fw(b,c,d,e){let a;e??=0.0;d??=0.0;c??=1.5;b??=0.3;a=new Kc();a.eb=b;a.dj=c;a.ec=d;a.bH=e;return a}
const Kd=(a,b,c)=>Ct(T(a,b));
function HG(j){let d,h,a,i,e,f;d=EQ(1135663077,2468251765);h=EQ(2337405405,1492356589);e=[];for(let k of A([...C(j),0,0,0],H(null,4)))e.push(d.of(k));a=e;for(let c=0;c<4;c++){for(let b=0;b<4;b++){if(!(b==c)){i=(BB(3389127133,a[b])-BB(1232336661,d.of(a[c])));Cn(a,b,Cj(((i+4294967296)%4294967296),16))}}}f=[];for(let g=0;g<8;g++)for(let l of Cb([h.of(a[(g%4)]),0]))f.push(l);return f}
const Bx=(a)=>((a==null)?Hz():AQ(a,"the seed",0,4294967295));
function DG(b,a,g){let d,j,h,e,c,f;if((b.a.length==1)&&((a instanceof CS)&&(Ag(a.bW[0])&&(a.bW[1]!=null))))return DW(a.bW[1],b.a[0],1,g);if((a instanceof Az)&&(a.a.length>1))return DG(AS(b),AS(a),g);if(Ag(a))a=N(["...",DN(b.y.dW,a)]);d=((a instanceof CS)?a.bW:[a]);j=Dc(b.a);h=Bk(1,0);e=0;c=j.length;for(let k of d)c=(c-(((k==null)||Ag(k))?0:1));for(let i=0;i<(d.length+1);i++){f=((i<d.length)?d[i]:"...");if(f==null){g.push(1);continue}for(let l=0;l<(Ag(f)?c:1);l++){h=DP(h,DW(f,b.a[e],j[e],g));e=(e+1)}c=(Ag(f)?0:c)}return h}
function U(a,b,c){if(Am(a)){Au(a,b,c)}else{if(Ai(a)){Cn(a,(I(b,0)?D(b,a.length):b),c)}else{a.fD(b,c)}}}
function Ke(a,b,c){Au(a,b,P(a,b,c));return A(a,b)}
function Cv(b,c,d,e){let a;a=new Kf();a.band=b;a.af=c;a.fC=d;a.aM=e;return a}
const Kg=(a)=>Ab(a).a;
const Bq=(b,c)=>Be(C(b).map((a)=>Ae(G(a,E(1,a)))),c,Kh);
function W(a){let b;if(Ay(a))return FY(a);if((a==null)||AJ(a))return((a==null)?"null":(F(a)?"true":"false"));if(Ag(a)){b=("'"+K(a)+"'")}else{if(Ai(a)){b=("["+K(Bw(", ",C(A(a,H(null,80))).map((d)=>W(d))))+"]")}else{if(Am(a)){b=("{"+K(Bw(", ",C(A(C(a),H(null,80))).map((c)=>(""+W(c)+": "+W(A(a,c))))))+"}")}else{b=(Br(a)?a.ed():"an object")}}}return(T(L(b),80)?b:(""+K(Bw("",A(C(b),H(null,80))))+"..."))}
const Dh=(a)=>D(0.5,B(0.5,AR(G(a,2))));
const DY=(a)=>E(I(0,a),I(a,0));
const GS=(a)=>a instanceof S?Y(a.a,a.data.map((a)=>Math.fround(a))):Math.fround(a);
const Fq=(a)=>G(E(Ar(a),Ar(B(-1,a))),2);
function Fx(b,c,d,e,f,g){let a;a=new Ki();a.o=b;a.f=c;a.dk=d;a.j=e;a.D=f;a.aV=g;return a}
function Bg(a){let b;b=Ad(a);return W(((I(1e-15,b)&&I(b,1000000000000000.0))?DF(a,E(5,BS(Ds(Ad(a))))):a))}
const Bp=(a,b)=>Be(C(a).map((c)=>Ae(c)),b,Kj);
function Kk(c,e,i,a){let f,g,h,b,d;[f,g]=C(A(c.T,"wander"));[h]=C(A(c.T,"alarm"));b=D(f,B(Ar(G(B(-1,i),20)),g));d=I(5,B(a,a));if(F(AF(d)))b=D(b,B(B(d,E(B(a,a),5)),h));return D(e,B(AL(b,0.5),E(CL(c).w,B(0.5,e))))}
function AX(b,c){let a;a=new Kl();a.ac=b;a.w=c;return a}
function Km(a){let b,c;if(O(L(a),2))return AX(...C(a));b=Kn(L(a));c=AA(Aj(a),[L(a),...C(Ee(A(a,0)).a)]);return AX(A(c,H(null,b)),AA(A(c,H(b)),[b,b,...C(A(c.a,H(1)))]))}
function DU(a,b){if(O(A(a.a,-1),1))return AX(AV(A(a.l,0)),AV(A(b.l,N([0,0]))));return AX(a.l,b.l)}
function H(b,c){let a;a=new DX();a.aM=b;a.ee=c;return a}
const Aq=(a)=>a instanceof S?Y(a.a,a.data.map((a)=>Math.sqrt(a))):Math.sqrt(a);
function Er(h,f,c,b,d){let a,e;d??=true;a=new Ko();a.dz=CY;a.cJ=true;a.bX=false;a.J="staircase";e=(Al(c,b)&&(b==null));a.bX=e;a.cJ=e;Ej(a,h);if(!(Al(c,b)&&(b==null)))[c,b]=Aw([["up",c],["down",b]].map(([i,g])=>AQ(((g==null)?1:g),i,1,1000)),2);if(!AJ(d))throw M("initial_rule is True or False");a.cx=c;a.ef=b;a.eg=d;a.dl=((f==null)?a.fE():GU(f));a.bo=0;a.cy=0;a.aW=0;return a}
const Kp=(a)=>Aa(Fs.cu(a),Q(["version",((R(a,"log")||R(a,"population"))?2:1)]));
const Kq=(b,a)=>((a==null)?b:Ap(G(E(b,A(a,0)),Aq(D(A(a,1),1e-08))),-10,10));
const Fy=(a)=>Bz(Ac([Kr,a]));
function JI(b,c,d){try{return b.c(c,d)}catch(a){if(R(["InputError"],AU(a))){throw a}else{if(R(["KeyError"],AU(a))){throw M(("this is not a whole state: it lacks "+K(Ck(a))))}else{if(R(["InputError","ValueError","TypeError"],AU(a))){throw M("this state is damaged: give the dict that state() returned")}else{throw a}}}}}
function Dr(h,a,b,f){let c,g,d,e;f??=0;if(O(CQ(b),1))return[a,b.z];c=Ak(An(b.z,0.2),0.9);g=D(D(E(Fd(c),Fd(b.z)),B(a.j.bT,O(a.j.aK,b.z))),f);d=a.f.p();d.ac=D(a.f.ac,G(g,h.eh(a.o)));e=a.p();e.f=d;return[e,c]}
const Cj=(a,b)=>BD(a,Math.floor(a/(2**b)));
function DD(b,c){let a;a=new Ks();a.V=b;a.fF=c;return a}
const JZ=(b,a)=>Q(["aim",a.aK,"at",a.v,"difficulty",b.m.G(a.s),"dated",a.at]);
function Kt(a,e){let b,f,c;if(R(a,"items"))return Ip(J(a,"items"),e);b=P(a,"knobs",[a]);c=L(b);if(!(T(1,c)&&T(c,8)))throw M(("a game has 1 to "+K(8)+" knobs"));f=_(b).map((d)=>Cd(P(d,"scale"),P(d,"levels"),P(d,"log")));return Iv(_(P(a,"knobs",[])).map((g)=>J(g,"name")),f,e)}
const Fz=(a,b)=>Ap(D(X(I(0,B(a,b)),a,0),b),-3,3);
const FA=(a)=>Ap(E(0.5,Ex(a,CA)),0.0,1.0);
function Dc(a){let d,c,e;e=[];for(let f of a)e.push(0);d=e;c=1;for(let b=1;b<(a.length+1);b++){Cn(d,(a.length-b),((a[(a.length-b)]==1)?0:c));c=(c*a[(a.length-b)])}return d}
const E=(a,b,c)=>typeof a=='number'&&typeof b=='number'?a-b:(c=AM(a,b,"float"))?AK(c,(a,b)=>a-b):E(V(a),V(b));
const Ku=(a,b)=>D(B(0.8,a),B(1.6,AR(G(b,2.4))));
const Kv=(a)=>B(a,D(0.5,B(0.5,AR(G(a,2)))));
function Kw(a,d){let c,b;c=As(As(O(a.aa,1),I(1,a.b)),O(a.fG,E(a.b,1)));b=As(c,I(d,E(a.v,3600)));if(F(AF(b)))a.bU=Ac([a.bx,a.bU]).map((e)=>X(b,...C(e)))}
function CB(a,b,c){c??=0;return A(a,b)}
const AR=(a)=>a instanceof S?Y(a.a,a.data.map((a)=>Math.tanh(a))):Math.tanh(a);
function FB(a){let b,c;b=Ar(B(Kx,B(-1,A(Aq(a.cn),N([H(),null])))));b=B(b,G((F(a.cP)?Ky:1),At(b,-1,true)));c=AH([22,L(a.bJ)]);U(c,H(null,21),At(b,0));U(c,21,G(a.bJ,Ct(a.bJ)));return c}
function Kz(a){}
function FC(c,b,d){let a;b??=0.0;a=new KA();a.R=c;a.al=b;a.bO=d;return a}
function IX(a){let c,b,d;c=GV(J(a,"chance"));b=Kt(J(a,"units"),c);d=KB(b.t,Jh(b.t.dI));d.cz(a);b.t.dm(a);return Iy(b,c,Bx(J(a,"seed")),d)}
function KC(a,b){let c;c=As(I(0,a.at),I(a.v,1000000000.0));return X(O(b,b),b,X(c,a.v,B(AZ(DO(),3600),3600)))}
function FD(f,g,h,b,c,d,i,j,k,e){let a;e??=BV;d??=true;c??=false;b??=false;a=new KD();a.bm=f;a.aj=g;a.aD=h;a.ei=b;a.ej=c;a.ek=d;a.el=i;a.cm=j;a.af=k;a.cp=e;return a}
const BB=(a,b)=>(((((Math.floor(a/65536)*b)%65536)*65536)+((a%65536)*b))%4294967296);
function Bz(b){let a;a=AB();for(let c of C(((b==null)?[]:b)))Au(a,A(c,0),A(c,1));return a}
function V(a){if(Ay(a))return(1.0*a);return(Br(a)?V(BF(a)):(F(a)?1.0:0.0))}
const AI=(a)=>DR(V(a));
const Z=(a)=>((a==null)?[]:C(a).map((b)=>b));
const K=(a)=>(Ag(a)?a:W(a));
function Bh(b){let a;a=0;for(let c of C(b))a=D(a,c);return a}
function KB(b,e){let a,c,d;a=new KE();a.t=b;a.cA=e;c=Z();a.k=Di(Jp(b.e));a.az=c;a.k.ah();d=Fw();a.dn=Jd();a.bp=d;a.b=0.0;return a}
function Go(c,g,f){let b,a,d,e;f??=false;b=new KF();Js(b,c,g,f);a=b.r;if(Al(a.bz,"fight")||!F(CD(null,[a])))a.fH(c,"fight",1);Bv(a.cQ,KG,("the policy "+K(c)));d=P(a.cQ,"exchanges");if(F(d)){if(BW(C(d).map((h)=>!R(a.aN,h))))throw M(("the policy "+K(c)+" is damaged: its exchanges are not among its observations"));b.H=IC(b.H,a,d)}e=P(a.cQ,"held_back");if(F(e))b.H=Ib(b.H,EU(KH,e));return b}
function KI(b,c,d){let a;a=C(KJ).map((e)=>E(1,Ar(G(B(-1,c),e))));a=D(a,C(KK).map((f)=>E(1,Ar(G(B(-1,d),f)))));return b.em("trend",a)}
function FE(b,c,d,e,f,g,h){let a;a=new KL();a.j=b;a.ax=c;a.aX=d;a.dp=e;a.v=f;a.aY=g;a.I=h;return a}
function F(a){let b,c,d;if(AJ(a))return a;if(Ay(a))return(a!=0);if(a instanceof Az)return F(BF(a));b=(a!=null);if(F(b)){c=!(Ai(a)||(Am(a)||Ag(a)));d=(F(c)?c:(L(a)>0))}else{d=b}return d}
function FF(b,c,d,e,f,g,h,i,j,k){let a;k??=1.0;j??=0.096;i??=0.22;h??=5.9;g??=0.024;f??=0.0085;e??=0.035;d??=0.0037;c??=0.21;b??=0.48;a=new KM();a.dh=b;a.al=c;a.bw=d;a.cF=e;a.bS=f;a.ck=g;a.cl=h;a.cT=i;a.cK=j;a.aq=k;return a}
function Gv(b){let a;a=Bu.p();a.aq=b;a.ck=B(0.024,b);a.bw=B(0.0037,b);a.bS=B(0.0085,b);return a}
const Ei=(a)=>((Ai(a)&&O(L(a),2))?a:null);
function AN(b,c){let a;a=O(b,c);return(AJ(a)?!F(a):O(a,0))}
function KN(c,d,e){let b,a;b=Dx(((c+Dx(d))%4294967296));a=[];for(let f of e)a.push((Math.floor(Dx(BD(b,BB(f,2654435769)))/256)/16777216));return a}
const Ft=(a)=>((a.m instanceof BP)?null:a.m.aT());
function DH(a){let b;if(a==null)return NaN;if(AJ(a)||!AY(Bj(a)))throw M(("at is a datetime or Unix seconds, not "+W(a)));b=a;return Av(b,"at, in Unix seconds and not milliseconds,",-100000000000.0,100000000000.0)}
function Cc(f,c,g,d){let a,b,e;d??="";a=Z(g);b=CD(1,[K(c),a]);e=(F(b)?(" (did you mean "+W(A(b,0))+"?)"):"");return M(("unknown "+K(f)+" "+W(c)+K(e)+": choose from "+K(Bw(", ",a))+K(d)))}
function Aw(c,b){let a;a=_(c);if(!(a.length==b))throw M((""+K(b)+" values were expected, not "+K(a.length)),"ValueError");return a}
function DC(c,b){let a;b??=0.0;a=new KO();a.V=c;a.bG=b;return a}
const Du=(a)=>((a.a.length>0)?a:Da(a,0));
function KP(a,r,m,d){let i,e,b,n,j,f,c,g,h,o,k,p,l,q;d??=Bu;i=Aq(a.Y);e=Dd(a,d);b=EF(a,r,d);[n,j]=C(IF(b,m));f=B(D(B(E(1,A(e,N(["...",null]))),n),A(B(e,j),N(["...",null]))),Cz);c=At(f,-1);g=G(Ah(f,Dv),c);h=E(1,AC(E(G(Ah(f,$(Dv,2)),c),$(g,2)),0.03));o=Ah(b,Cz);k=BO(a,o);p=E(BO(a,Ah(D($(b,2),G(B(b,E(1,b)),A(BA,N([H(),null])))),Cz)),$(k,2));l=BO(a,c);q=Cr(G(B(a.I,c),l),D(a.skill,B(g,i)),D(a.bb,G(B(g,a.w),i)),B(a.Y,E(1,h)),B(a.w,E(1,h)),E(a.ar,G(B(h,$(a.w,2)),a.Y)),D(B(0.98,a.ca),G(BO(a,B(e,j)),l)),D(B(0.98,a.b),1),D(B(0.7,a.ad),B(0.3,Ap(G(E(m,k),Aq(p)),-2,2))));return Gf(q,d)}
function Ey(a,b){for(let c of C(b))Au(a,c,A(b,c));return a}
function Jv(d){let c,a,b;c=B(A(d,N([H(),null])),KQ);a=A(c,0);b=A(c,-1);if(I(1,L(d))){a=AL(a,500000000.0);U(a,T(3.0,b),1000000000.0);U(a,T(6.9,b),2000000000.0)}return X(T(25.0,b),B(1000000000.0,b),a)}
function FG(a){let b,c,d,e,f;b=new AW();c=AB();for(let g of C(((a instanceof AW)?a.g():Bc(a)))){[d,e]=C(g);Au(c,d,Af(A(e,0)))}f=c;b.en=a;b.T=f;return b}
const Bi=(a)=>C(a).map((b)=>A(a,b));
function Gn(d,c,e,f){let a,b,g;e??=false;a=new Ew();b=c.r;b.dg(d,"opponent");CM(a,d,b);a.au=c;a.dU=e;a.H=(F(f)?f:CN(c));if(b.ag!=null){g=Dp(DC(a.H,b.bG),b.ag);a.H=DD(g,CG(b))}return a}
const Fk=(a,b)=>Y(a.a,a.data,b);
const Jj=(a)=>AE(C(a).map((b)=>Ee(b)));
function Dy(a,c){let b;c??=3;if(!F(a.dq)){b=(""+K(a.J)+" has no dials: it plays the same whatever its band or player_wins");Ge(b)}}
const FH=(a)=>A(E(1,AL(AC(a.strength,0),1)),N(["...",null]));
function X(a,b,c){if(AY(a))return(F(a)?b:c);a=Ab(a);return D(Dn(a,b),Dn(O(a,0),c))}
function AQ(a,d,b,c){a=Dk(Bj(a));if(AJ(a)||(!Cx(a)||!(T(b,a)&&T(a,c))))throw M((""+K(d)+" must be a whole number in "+K(b)+".."+K(c)+", not "+W(a)));return a}
const Kn=(a)=>AI(Aq(a));
const EK=(a)=>(R(a,"parts")?Bh(_(J(a,"parts")).map(([c,b])=>EK(b))):Ba(J(a,"shape")));
function BL(b,c,d,e,f){let a;f??=0;e??=0.0;d??=0;c??=0.0;b??=0.0;a=new KR();a.cb=b;a.aL=c;a.dr=d;a.cB=e;a.av=f;return a}
const FI=(a,b)=>BL(Av(J(a,"offset"),"the state's offset",B(-1,b.aP),b.aP),Av(J(a,"surplus"),"the state's surplus",B(-1,b.bQ),b.bQ),AQ(J(a,"reversals"),"the state's reversals",0,8),Av(J(a,"last_error"),"the state's last_error",-1,1),AQ(J(a,"stuck"),"the state's stuck",-3,3));
function DI(b,c,d,e,f){let a;a=new KS();a.eo=b;a.ep=c;a.cL=d;a.bQ=e;a.aP=f;return a}
function FJ(b,i,j,f,c){let a,d,g,e,h;a=E(i,j);d=I(0,B(f,a));g=X(I(B(a,b.cB),0),1,0);e=AL(D(b.dr,X(d,0,g)),8);h=X(d,0.0,G(a,D(c.eo,B(c.ep,e))));return BL(Ap(E(b.cb,h),B(-1,c.aP),c.aP),Ap(D(b.aL,a),B(-1,c.bQ),c.bQ),e,X(I(0,B(a,a)),a,b.cB),Fz(b.av,X(d,f,0)))}
const FK=(a,b,c)=>D(a,B(c,E(b,a)));
function ES(b){let c,d,a;c=AB();for(let e of _(((b instanceof AW)?b.g():Bc(b)))){[d,a]=Aw(e,2);Au(c,d,(Ai(a)?Z(a):a))}return c}
function Av(e,b,c,d){let a;a=AP(e,b);if(!(T(c,a)&&T(a,d)))throw M((""+K(b)+" must be in "+Bg(c)+".."+Bg(d)+", not "+W(a)));return a}
const AH=(a,b)=>BX(a,0,b);
function Ac(a){let b,c,d,e;c=[];for(let h of a)c.push(C(h));a=c;b=a[0].length;for(let g of a)b=((b<g.length)?b:g.length);d=[];for(let f=0;f<b;f++){e=[];for(let i of a)e.push(i[f]);d.push(e)}return d}
const Bm=(a,b,c)=>E(B(1,I(D(c,1e-06),a)),B(1,I(a,E(b,1e-06))));
class Bd extends S{bq(a,g){g??=NaN;return this.W.bq(Aj([P(this.k,a,0)]),Aj([g]))}eq(a){let q,d;q=A(this.W.k.x,P(this.k,a,0));d=P(this.E,a);return this.bq(a,(F(A(q,"dated"))?(F(d)?d.v:A(q,"at")):NaN))}br(a,ad,g){let c,b;c=Aj([this.m.s(ad)]);b=this.bq(a,DH(g));return this.W.er(BF(this.m.t.br(b,c)),b.j)}ask(a,f,u,g){let i,b,d,v,j,c,e,h,l;u??=[];i=_(Fa(u,"what is excluded",1000000)).map((ae)=>this.m.s(ae));b=this.bq(a,DH(g));d=P(this.E,a);if(F(d)){e=O(d.aK,f.z);h=(F(e)?T(Ad(E(b.j.v,d.v)),3600):e)}else{h=d}v=h;if(F(d)&&(F(v)&&F(this.es(d.s,i))))return d.s;j=this.fI(a,f,b);l=F(j);if(l){c=this.m.s(j.ask());l=F(this.es(c,i))}if(!l)c=this.fJ(a,f,b,i);U(this.E,a,Ed(f.z,b.j.v,c,(g!=null)));return c}fJ(a,f,b,i){let w,m,x,y,r,k;w=[this.af,Hd(Gd(a)),BK(AI(b.j.b),4294967296)];m=this.m.t;x=EL(w);y=m.choose(...C(Dr(m,b,f)),Aj(i),x);if(R(this.k,a)){r=this.W.k.x;k=J(this.k,a);U(r,k,Gt(m,b,f,J(r,k)))}return this.m.s(this.m.G(y))}es(c,i){let z,e,h;e=(this.m instanceof BP);z=(F(e)?J(J(this.m.t.g.x,"retired"),c):e);h=!F(z);return(F(h)?!R(i,c):h)}fI(a,f,b){let j;if(T(200,this.W.b)||!F(Ii(this.m)))return null;if(!O(b.j.b,b.j.aa))return null;if(!F(b.j.b))U(this.F,a,Cq(Cv(f,this.af,A(this.m.ai,0))));j=P(this.F,a);return((F(j)&&O(j.band,f))?j:null)}et(c,n,o,g,aa){let ab,ac;n=Av(n,"the score",0,1);o=((o==null)?NaN:Av(o,"seconds",0,1000000000.0));ab=((aa==null)?-1:this.m.aY(aa));ac=[0,c,n,o,DH(g),(I(n,1)?ab:-1),1.0];return FE(...C(_(ac).map((af)=>Aj([af]))))}tell(p,s){let e,t,a;e=s.p();e.j=this.fK(p);this.W.fL(e);if(T(200,this.W.b))GZ(this.F);for(let h of BC(p)){[t,a]=C(h);Bf(this.E,a);if(R(this.F,a))A(this.F,a).tell(V(A(s.aX,t)),this.m.G(A(s.ax,t)))}}D(a){if(!R(this.k,a))U(this.k,a,this.W.fM());return A(this.k,a)}fK(p){return Aj(C(p).map((a)=>this.D(a)),"int")}fB(a){let k;Bf(this.E,a);Bf(this.F,a);k=Bf(this.k,a,0);if(F(k))this.W.aU(k);return AN(k,0)}}
class BP extends S{ah(h){let b,a,d,e,i,j,k;JE(h,"the items");b=Q([]);for(let c of C(Fa(h,"the items",1000000))){a=CC(c,"an item");if(R(b,a))throw M(("the item "+W(c)+" is given twice"));U(b,a,Dk(c))}d=C(b).filter((f)=>!R(this.aR,f)).map((f)=>f);if(I(1000000,D(L(this.aC),L(d))))throw M(("the items may number at most "+K(1000000)));k=this.aR;e=AB();for(let l of BC(d)){[i,j]=C(l);Au(e,j,D(L(this.aC),i))}this.aR=Aa(k,e);this.aC=D(this.aC,C(d).map((m)=>A(b,m)));this.t.g.ah(L(d));this.t.eu(C(b).map((n)=>A(this.aR,n)),false)}s(c){let a,g;a=CC(c,"an item");if(!R(this.aR,a)){g=CD(1,[a,A(Z(this.aR),H(null,1000))]);throw M(("unknown item "+W(c)+K((F(g)?(" (did you mean "+W(A(g,0))+"?)"):""))+": add it first"))}return J(this.aR,a)}G(o){return A(this.aC,o)}aY(p){throw M("a cause is one of a game's knobs, and this game has items")}aT(){return Q(["items",Z(this.aC)])}}
class Ao extends S{__iter__(){}bV(a){return A(this.__iter__(),a)}}
class Gs extends Ao{__iter__(){return[this.aK,this.v,this.s,this.at]}}
class FL extends S{get band(){return this.B}get at_limit(){}ask(){}tell(a,b){}state(){}}
class FM extends FL{get bs(){return I(this.dA,1)}get at_limit(){let e,h;e=this.bP;if(I(L(e),3))return null;h=G(Bh(e),L(e));return EZ(this.B,...C((F(this.d.aZ(this.M))?[null,h]:[h,null])))}eX(){if(!F(this.bX))JF(this.J,this.B)}ask(){return this.d.G(this.M)}tell(b,m){let c,f,g,a,n,o,i,j,k;b=Av(b,"the score",0,1);c=this.M;if(m!=null){f=this.d.s(m,"the difficulty");c=(O(this.d.G(f),this.ask())?c:f)}g=this.d.aZ(this.M);a=this.ds(c,b);this.M=BG((F(this.bs)?this.ev(a,c,b):a));this.cv=D(this.cv,1);if(F(this.cJ)&&((this.d instanceof BQ)&&!F(this.bs)))this.fN(g,Bm(b,...C(this.B)));i=R([0,1],g);if(F(i)){j=this.d.aZ(c);k=(O(g,j)&&O(j,this.d.aZ(this.M)))}else{k=i}n=k;o=(F(this.bs)?300:10);this.bP=(F(n)?A([...C(this.bP),b],H(B(-1,o))):[])}ev(a,c,b){a=D(a,this.ap);this.ap=Ak(An(E(a,BG(a)),-0.1),0.1);return a}fN(p,l){this.aJ=D(l,B(this.aJ,I(0,B(this.aJ,l))));if(!O(this.d.aZ(this.M),p)){this.aJ=0}else{if(T(8,Ad(this.aJ))){this.M=BG(D(p,G(l,this.d.u)));this.aJ=0}}}ds(f,b){}state(){let q,r;q=Aa(Aa(Q(["controller",this.J,"band",[...C(this.B)]]),this.d.aT()),Q(["seed",this.bE]));r=Q(["trials",this.cv,"difficulty",this.M,"scores_at_limit",Z(this.bP),"beyond_band",this.aJ]);return Kp(Aa(Aa(q,r),(F(this.bs)?Q(["trim",this.ap]):Q([]))))}ay(d){this.cv=AQ(J(d,"trials"),"the state's number of trials",0,9.223372036854776e+18);this.M=Av(J(d,"difficulty"),"the state's difficulty",0,1);this.bP=_(P(d,"scores_at_limit",[])).map((s)=>Av(s,"a score in the state",0,1));this.aJ=AQ(P(d,"beyond_band",0),"the state's beyond_band",-8,8);this.ap=B(Av(P(d,"trim",0),"the state's trim",-1,1),this.bs)}}
class Gu extends FM{bZ(){return V(A(GY(this.L,this.band.z,this.bY),0))}ds(b,h){let f;f=Aj([this.d.aZ(b)]);this.L=KP(this.L,f,Aj([h]),this.bY);return(F(this.bs)?this.bZ():this.fO(this.bZ()))}ev(m,f,h){let n,i,b,o;n=((this.d instanceof BT)?0.02:An(0.02,G(0.25,this.d.u)));i=B(n,E(h,this.band.z));b=D(m,this.ap);o=(I(0,i)?I(1.1,b):I(b,-0.1));if(!F(o)&&T(Ad(E(f,this.M)),0.05))this.ap=Ak(An(D(this.ap,i),-1),1);return D(m,this.ap)}fO(d){let e,j,p,q;d=BG(d);e=this.d.u;if(this.d instanceof BT)return d;j=[G(BS(B(d,e)),e),G(JP(B(d,e)),e)];[p,q]=C(C(j).map((w)=>Ad(E(Hw(this.L,w),this.band.z))));return A(j,(I(q,p)?1:0))}estimate(){let c,r,k,s,l;[c,r]=C(En(this.L,this.band.z,this.bY));c=D(c,this.ap);k=B(r,D(1.13,B(0.6,Ar(G(B(-1,this.L.b),11)))));[s,...l]=C([c,E(c,k),D(c,k)].map((b)=>this.d.G(BG(A(b,0)))));return Db(s,...C(((this.d instanceof BT)?Dl(l):l)))}state(){return Aa(super.state(),Q(["belief",Bz(Ac([FN,C(this.L).map((x)=>Af(x))]))]))}ay(t){let g,a,u;super.ay(t);g=M("the belief in this state is cut off or damaged");try{a=Cr(...C(_(FN).map((y)=>Aj(J(J(t,"belief"),y),"float"))))}catch(v){if(R(["InputError","ValueError"],AU(v))){throw g}else{throw v}}if(!O(_(a).map((z)=>z.a),_(this.L).map((aa)=>aa.a)))throw g;u=AE([a.I,a.Y,a.ar,D(1,a.b)]);if(!F(Bt(I(Ad(AE(a)),100)))||(T(BZ(u),0)||I(0.01,Ad(E(At(a.I),1)))))throw g;this.L=a}}
class GJ extends S{c(a,b){return JK(a,b)}}
class HF extends S{get bR(){return this}cf(){let z,i,p,q,r,aa,b,s,t,ab,u;z=Cm(Ax(this.ce),KT.data,1,1,8,8);b=[];for(let j=0;j<8;j++)b.push((z[j]+this.cd[j]));s=Cb(b);this.ce=s;i=s;ab=Math.floor(i[7]/1024);t=[];for(let k=0;k<4;k++)t.push(BD(i[k],i[(k+4)]));p=ab;q=t;r=Math.floor(p/16);aa=(2**(p%16));u=[];for(let l=0;l<4;l++)u.push((Math.floor((q[((l+r)%4)]+(65536*q[(((l+r)+1)%4)]))/aa)%65536));return u}bt(){let a;a=this.cf();return((Math.floor(a[0]/2048)+(32*(a[1]+(65536*(a[2]+(65536*a[3]))))))/9007199254740992)}fP(){let a,b;b=this.cO;a=(F(b)?b:this.cf());this.cO=(F(this.cO)?null:A(a,H(2)));return((Math.floor(a[0]/256)+(256*a[1]))/16777216)}c(m,ad){if(m==null)return this.bt();return Ab(AG(m).map((v)=>(F(ad)?this.fP():this.bt())))}fQ(ae,d,m){return E(ae,B(d,Ae(B(-1,Ae(E(1,this.bR.c(m)))))))}fR(){let a,e,w,ac,c,f,g,n;while(true){a=this.cf();e=(a[0]%256);w=(1-((Math.floor(a[0]/256)%2)*2));ac=((Math.floor(a[0]/512)+(128*(a[1]+(65536*(a[2]+(65536*(a[3]%8192)))))))/4503599627370496);c=3.654152885361009;f=3.654152885361009;for(let v=0;v<(F(e)?(256-e):0);v++){f=c;c=Aq(An((-2*Ae(((0.004928673233974655/c)+BH(c)))),0))}g=(ac*(F(e)?f:(0.004928673233974655/BH(3.654152885361009))));if(g<c)return(w*g);while(true){if(F(e))break;n=((-1*Ae((1-this.bt())))/3.654152885361009);if((-2*Ae((1-this.bt())))>(n*n))return((3.654152885361009+n)*(1-((Math.floor(a[1]/2)%2)*2)))}if((((BH(c)-BH(f))*this.bt())+BH(f))<BH(g))return(w*g)}}fS(x){let d,o,h;d=(x-0.3333333333333333);while(true){o=this.fR();h=((1+(o/Aq((9*d))))**3);if((h>0)&&(Ae(this.bt())<(((o*o)/2)+(d*((1-h)+Ae(h))))))return(d*h)}}fT(af){let y;y=Ab(C(af).map((x)=>this.fS(x)));return G(y,At(y))}}
class EO extends S{get player_wins(){return this.ae}set player_wins(a){let c;a=Av(a,"the player's win rate",0,1);if(!O(a,this.ae)){c=DV(this.n);this.ae=a;this.n=c}}get skill(){return(F(this.C.am)?this.C.skill:null)}get at_limit(){return Ef(this.n)}choose(h,o){let b,e,i,p,q,k,ac,g,r,c,f;b=Fn(h,o,this.d);e=this.C.ew(b);i=FB(b);this.C.fU(b,e,i);p=I(1.4,A(b.bD,0));q=Ct(p);k=I(L(e),B(2,q));if(F(k)){f=k}else{c=this.U;f=(F(c)?q:c)}ac=f;this.U=(F(ac)?Ak(D(this.U,1),1000):0);g=this.fV(i,e);if(F(k))g=B(g,Aa(p,As(O(e,3),I(this.U,3))));r=this.fW(g);this.C.ex(b,r);return A(Z(h),r)}fV(i,e){let a,ad,s,t,l,m;a=this.ey(B(0.3,this.U));if(I(this.U,3)){ad=this.fX(a);s=C(this.C.cC).map((an)=>D(an,ad))}else{a=Ak(a,E(1,G(this.U,8)));s=B([0.0],3)}t=JS(a,this.C.X);l=Ak(AI(t),20);m=De(A(i,H(l,D(l,2))),e,s);return D(A(m,0),B(E(t,l),E(A(m,1),A(m,0))))}fW(g){let ae,u;[ae]=C(KN(this.bE,this.bh,[0]));this.bh=BK(D(this.bh,1),4294967296);u=CZ(g);return AI(Kd(u,B(ae,A(u,-1)),"right"))}observe(h,v,o){let b,j,w;b=Fn(h,o,this.d);j=Z(h);try{w=((j instanceof Bd)?j.D(v):BN(j,v))}catch(af){if(R(["InputError","ValueError"],AU(af))){throw M(("the move "+K(W(v))+" is not among those valued: "+K(W(j))))}else{throw af}}this.C.fY(b,this.C.ew(b),w);this.C.ex(b,w)}finish(x){let a,ag,ah;x=Av(x,"the player's result",0,1);a=this.ey(0);ag=E(T(a,0),T(3,a));ah=(F(this.C.am)?KU:DJ);this.n=FJ(this.n,x,this.ae,ag,ah);this.U=0;this.C.fZ()}ey(ao){let y,n,z,ai,aa;if(!F(this.ae))return 0;y=Ak(this.ae,0.99);n=this.C;z=((n.bN==null)?n.ez:n.bN);ai=E(D(Ae(G(y,E(1,y))),Ex(this.n,DJ)),ao);aa=D(0.03,B(0.75,z));return E(B(D(z,aa),Ar(B(0.35,Ak(ai,30)))),aa)}fX(a){let aj,ak,c,f,ab;aj=T(this.n.aL,-3);c=T(this.ae,0.5);if(F(c)){f=this.C.am;ab=(F(f)?!F(aj):f)}else{ab=c}ak=ab;return(F(ak)?0:An(E(a,0.9),0))}state(){let al,am;al=Q(["player_wins",this.ae,"scale",this.d,"seed",this.bE]);am=Q(["record",this.C.state(),"decisions",this.bh,"ahead",this.U]);return FO.cu(Aa(Aa(al,am),Fy(this.n)))}ay(d){FO.bK(d,"this state");Bv(d,KV,"this handicap's state");EN(this,J(d,"player_wins"),J(d,"scale"),J(d,"seed"));this.bh=AQ(J(d,"decisions"),"the state's decisions",0,4294967295);this.U=AQ(J(d,"ahead"),"the state's ahead",0,1000);this.n=FI(d,DJ);this.C.cq(J(d,"record"))}}
class EV extends S{s(a){if(!F(this.q))return[A(this.ai,0).s(a,"the difficulty")];if(!Am(a)||!Fo(a,this.q))throw M(("the difficulty is a dict of "+K(Bw(", ",this.q))+", not "+K(W(a))));return Ac([this.q,this.ai]).map(([d,b])=>b.s(J(a,d),d))}G(i){let f;f=Ac([this.ai,i]).map(([b,g])=>b.G(V(g)));return(F(this.q)?Bz(Ac([this.q,f])):A(f,0))}aY(c){let e;if(!F(this.q))throw M("a cause is one of a game's knobs, and this game has none");if(!Ag(c)||!R(this.q,c))throw Cc("knob as the cause,",c,this.q);e=this.q;return((e instanceof Bd)?e.D(c):BN(e,c))}aT(){let h;h=C(this.ai).map((b)=>b.aT());return(F(this.q)?Q(["knobs",Ac([this.q,h]).map(([d,g])=>Aa(Q(["name",d]),g))]):A(h,0))}}
class Ju extends FL{get at_limit(){let c;c=this.ak.eq(this.aE);return(T(3,c.j.b)?CR(this.ak.m.t,c,this.B):null)}ask(j,a){j??=[];return this.ak.m.G(this.ak.ask(this.aE,this.B,j,a))}tell(k,g,l,a,m){let b,e,n;b=this.ak;e=P(this.ak.E,this.aE);a=(((a==null)&&(F(e)&&F(e.at)))?e.v:a);if((g==null)&&!F(e)){b.et(0,k,l,a,m);b.ask(this.aE,this.B,null,a)}n=((g==null)?J(b.E,this.aE).s:b.m.s(g));b.tell([this.aE],b.et(n,k,l,a,m))}estimate(){let d,c,o,f,p,h;d=this.ak.m;[c,o]=C(Dr(d.t,this.ak.eq(this.aE),this.B));f=d.t.dt(c,o,KW);if(d instanceof BP)return Db(...C(Af(f)));p=C(d.ai).map((i)=>{h=(i instanceof BT);return(F(h)?I(i.ab,i.P):h)});return Db(...C(C(X(p,A(f,[0,2,1]),f)).map((q)=>d.G(q))))}state(){return JY(this.ak,this.aE,this.B)}}
class Kf extends S{}
class Ko extends FM{fE(){let j;if(this.cx==null)return C(FP).map((o)=>B(o,this.d.u));j=((this.d instanceof BT)?0:1);return C(FP).map((p)=>An(B(G(p,2),this.d.u),j))}ds(k,c){let d,f;d=this.ga(c);if(O(d,0))return k;f=(I(0,d)?1:-1);this.bo=D(this.bo,O(this.cy,B(-1,f)));this.cy=f;this.aW=0;return D(k,G(B(d,A(this.dl,Ak(this.bo,E(L(this.dl),1)))),this.d.u))}ga(c){let a,b,l,g,h,i;a=DF(this.band.z,12);if(this.cx==null)return G(E(c,a),An(a,E(1,a)));b=(T(a,c)?1:-1);this.aW=(I(0,B(this.aW,b))?D(this.aW,b):b);g=R([this.ef,B(-1,this.cx)],this.aW);if(F(g)){i=g}else{h=this.eg;i=(F(h)?O(this.bo,0):h)}l=i;return B(b,l)}state(){let m,n;m=[Z(this.dl),this.cx,this.ef,this.eg];n=Q(["reversals",this.bo,"direction",this.cy,"streak",this.aW]);return Aa(Aa(super.state(),Q(["settings",Bz(Ac([this.dz,m]))])),n)}ay(e){super.ay(e);this.bo=AQ(J(e,"reversals"),"the state's reversals",0,9.223372036854776e+18);this.cy=AQ(J(e,"direction"),"the state's direction",-1,1);this.aW=AQ(J(e,"streak"),"the state's streak",-1000,1000)}}
class Az extends S{get fm(){if(this.eA==null)this.eA=this.gb();return this.eA}get K(){return this.data.length}get dC(){return this.a.length}get l(){return CT(this,CU(AG(this.a.length)))}get du(){let c;c=this.a.length;return CT(this,[...C(AG(E(c,2))),E(c,1),E(c,2)])}gb(){return FX(this.data,A(this.a,0),A(this.a,1))}__iter__(){let d;d=[];for(let e=0;e<this.a[0];e++)d.push(this.bV(e));return d}ed(){return W(Af(this))}bV(a){let b,f;if(Ay(a)&&(this.a.length==1))return Da(this,((a<0)?(a+this.K):a));b=[];f=CK(this.data,DG(this,a,b));return Du(Y(b,f,(Ag(a)?Ca(this.y):this.y)))}fD(a,h){let b,g;b=[];g=DG(this,a,b);Ga(this.data,g,Cg(AO(Ab(h),Ca(this.y)),b))}}
class BQ extends S{get u(){return E(L(this.bl),1)}G(c){return A(this.bl,BS(D(B(c,this.u),0.5)))}s(a,d){let b;a=Bj(a);if(!(AY(a)||Ag(a))||!R(this.bl,a))throw Cc(("level as "+K(d)+","),a,_(this.bl).map((e)=>W(e)));b=this.bl;return G(((b instanceof Bd)?b.D(a):BN(b,a)),this.u)}aZ(c){return G(BS(D(B(c,this.u),0.5)),this.u)}aT(){return Q(["levels",Z(this.bl)])}}
class BT extends S{get u(){return Ad(E(this.ba(this.ab),this.ba(this.P)))}ba(c){return(F(this.cw)?Ds(c):c)}o(g){let a;a=D(this.ba(this.P),B(g,E(this.ba(this.ab),this.ba(this.P))));return(F(this.cw)?$(10,a):a)}G(b){let d,e,a;if(R([0,1],b))return(F(b)?this.ab:this.P);[d,e]=C(Dl([this.P,this.ab]));a=this.o(b);return D(Ak(An(DF(a,E(12,BS(Ds((F(this.cw)?a:this.u))))),d),e),0.0)}s(c,h){let f;f=Av(c,h,...C(Dl([this.P,this.ab])));return G(Ad(E(this.ba(f),this.ba(this.P))),this.u)}aZ(b){return b}aT(){return Aa(Q(["scale",[this.P,this.ab]]),(F(this.cw)?Q(["log",true]):Q([])))}}
class Eg extends S{get z(){return G(D(this.h,this.i),2)}cG(){this.h=AP(this.h,"a band's low end");this.i=AP(this.i,"a band's high end");if(I(this.i,this.h))throw M(("the band "+K(this)+" is back to front: write the low end first"))}ea(a,b){if(I(this.h,a.h)||I(a.i,this.i))throw M(("the band "+K(this)+" must lie within "+K(a)+", "+K(b)));return this}dV(c){return O(Bm(c,this.h,this.i),0)}__iter__(){return C([this.h,this.i])}ed(){return(""+Bg(this.h)+":"+Bg(this.i))}}
class Hl extends S{cu(h){return Aa(Q(["format",("evenmatch-"+K(this.bA)),"version",this.cM]),h)}bK(c,d){let a,b,f,g;if(!Am(c)||!O(P(c,"format"),("evenmatch-"+K(this.bA))))throw this.gc(d);a=P(c,"version",0);if(AJ(a)||(!AY(a)||(!O(BK(a,1),0)||I(a,1))))throw M(("the "+K(this.bA)+" file "+K(d)+" is damaged: its version must be a whole number from 1"));if(I(this.cM,a))throw M((""+K(d)+" is a version "+Bg(a)+" "+K(this.bA)+" file, from a newer release; this one reads up to version "+K(this.cM)+": upgrade evenmatch"));b=AB();for(let e of _(((c instanceof AW)?c.g():Bc(c)))){[f,g]=Aw(e,2);if(!!R(["format","version"],f))continue;Au(b,f,g)}return b}gc(d){let b,e;e=K(d);b=this.eY;return M((""+e+" "+K((F(b)?b:("is not an evenmatch "+K(this.bA)+" file")))))}}
class Hp extends Ao{__iter__(){return[this.ax,this.h,this.i]}}
class IY extends S{get J(){return this.N.J}get band(){return Bl(...C(A(this.Q.cg,H(null,2))))}set band(r){this.Q.be(CV(r),null);Dy(this.N)}get player_wins(){return this.Q.player_wins}set player_wins(l){let m,n,b;if(l==null){b=this.A.bi;[m,n]=C((F(b)?b:this.band));this.Q.be(Af(Ap([...C(this.band)],m,n)),null)}else{this.Q.be(null,l);Dy(this.N)}}get strength(){return this.Q.cg.strength}get at_limit(){return this.Q.at_limit}reset(g,s){let d;if(F(s))throw M("write reset(final_lead=...): it takes the opponent's lead, which is above 0 if the opponent won and 0 for a draw, where a handicap's finish takes the player's result");d=((g==null)?this.bL:AP(g,"the final lead"));if(F(this.A.by)&&((d!=null)&&((g==null)||O(d,0.5))))throw M("give reset the opponent's result: final_lead=1 for its win, 0 for a draw, -1 for a loss");if((g==null)&&((d!=null)&&(this.player_wins!=null)))throw M("with player_wins, give reset the opponent's final_lead, which says who won the round");if(d!=null)this.Q.tell(d);this.bL=null;this.bn=this.A.aw.db}act(e,c,a){let f;c=(((c==null)&&F(this.A.by))?0.0:AP(c,"the lead"));f=this.Q.act(this.eB(e,c,a),this.da.bR);this.bL=c;this.bn=f;return EI(J(this.A.bd,"action"),f)}observe(e,f,a){let h,i,k;if(!(F(this.A.by)&&F(J(this.A.bd,"any_side"))))throw M((""+K(this.J)+" cannot value the player's moves: that takes a turn-based game with no lead, whose sides have the same spaces"));h=this.eB(e,0.0,a);i=A(J(J(this.A.bd,"action"),"starts"),0);k=E(AQ(f,"the player's action",i,E(D(i,L(this.A.aw.q)),1)),i);if((h.aD!=null)&&!F(J(h.aD,k)))throw M(("the mask forbids the action "+K(f)+": give the observation from before their move"));this.Q.eC(h,k)}eB(e,c,a){let j,o,p,b;j=this.A;o=A(GX(j,[this.N.eD(e)]),0);b=(a==null);if(b){a=Hs(e,Q([]));b=((a==null)&&F(J(j.bd,"masked")))}if(b)throw IM();p=((a==null)?null:A(GW(j,[a]),0));return FD(o,c,p,null,null,null,null,this.bn)}state(){let q;q=Q(["opponent",this.J,"policy",this.N.eE(),"dials",this.Q.state(),"last_lead",this.bL,"last_action",Af(this.bn),"generator",HH(this.da)]);return Fi.cu(q)}}
class JB extends S{get ez(){return V(G(D(this.an,3e-13),D(A(this.X,5),1e-12)))}get skill(){let z,aa;[z,aa]=C(this.ao);return An(E(1,G(D(z,3e-13),D(aa,1e-12))),0)}get cC(){let j;j=Ac([this.aH,this.aG]).map(([af,ag])=>G(af,D(ag,1)));return C(j).map((ab)=>B(ab,Ak(G(ab,0.35),1)))}ew(a){let u,e,b,c,j,ac;for(let n of[0,1]){u=Ak(A(a.bI,n),1e+18);if(I(A(this.O,n),B(u,0.999999999))){U(this.O,n,u);U(this.aG,n,0.0);U(this.aH,n,0.0)}}[e,b,c]=C(this.aF);this.aF=[e,An(e,b),c];j=this.cC;ac=(I(A(j,1),A(j,0))?1:0);return Iq(a,C(this.O).map((o)=>this.gd(a,o)),ac)}gd(a,o){let r,ah,b,c,d;if(F(a.cP))return B(0.999999999,Ak(o,2000000000.0));r=Ap(G(o,2),3.0,6.9);[ah,b,c]=C(this.aF);d=B(0.999999999,A(this.O,0));if(I(b,d)&&T(d,c))r=An(r,G(b,0.9999999980000001));return B(0.999999999,Ak(o,r))}fY(a,p,g){let f,k;for(let v of C(Bb(Af(p))))if(!O(v,3))U(this.aG,v,D(A(this.aG,v),1));f=AI(A(p,g));if(!O(f,3)&&F(this.ge(a,f,g)))U(this.aH,f,D(A(this.aH,f),1));k=A(a.cn,0);this.X=D(this.X,Ah(De(FB(a),p,this.cC),k));this.an=D(this.an,V(A(k,g)));U(this.ao,0,D(A(this.ao,0),V(A(k,g))));U(this.ao,1,D(A(this.ao,1),G(V(At(k)),L(k))));this.am=D(this.am,1)}ge(a,f,g){let d,h;if(O(f,0)){d=B(0.999999999,A(this.O,0));return F((I(A(a.aS,N([0,g])),d)&&T(d,A(a.bI,0))))}if(O(f,1)){h=B(0.999999999,A(this.O,1));return F((I(BZ(A(a.aS,1)),h)&&T(h,A(a.aS,N([1,g])))))}return true}fU(a,p,ai){let l;l=G(Ah(De(ai,p,this.cC),A(a.cn,0)),D(1,this.am));this.X=D(this.X,l);this.an=D(this.an,B(0.3,V(A(l,5))))}ex(a,aj){let w;w=Ak(V(A(a.aS,N([0,aj]))),1e+18);U(this.aF,0,(T(3.0,w)?w:0.0))}fZ(){let e,b,c,ad;[e,b,c]=C(this.aF);if(F(e))this.aF=[0.0,b,Ak((F(c)?c:e),e)];this.bN=(F(this.am)?this.ez:null);this.an=B(this.an,0.85);this.X=B(this.X,0.85);ad=[this.aG,this.aH,this.ao];[this.aG,this.aH,this.ao]=C(C(ad).map((i)=>C(i).map((x)=>B(0.85,x))))}eF(){let i;i=[this.O,this.aF,this.aG,this.aH,this.ao];return[this.am,this.bN,this.an,Af(this.X),...C(C(i).map((x)=>Z(x)))]}state(){return Bz(Ac([FQ,this.eF()]))}cq(s){let y,q,ae,l,i,m,t,h;y=[];for(let d of Ac([FQ,this.eF()])){[m,t]=Aw(d,2);q=Aj(((P(s,m)==null)?0:J(s,m)),"float");h=O(q.a,Kg((F(t)?t:0)));ae=(F(h)?Bt(As(T(0,q),T(q,2e+18))):h);if((P(s,m)!=null)&&!F(ae))throw M(("this handicap's state is damaged: its "+W(m)+" is not as state() gave it"));y.push(((P(s,m)==null)?t:Af(q)))}[this.am,this.bN,this.an,l,...i]=C(y);this.X=Aj(l);[this.O,this.aF,this.aG,this.aH,this.ao]=Aw(i,5);if(F(A(this.X,21)))throw M("this handicap's state is damaged: its 'expected' is not as state() gave it")}}
class CS extends S{}
class DX extends S{dy(b){let a,c;a=((this.aM==null)?0:Fp(this.aM,b));c=((this.ee==null)?b:Fp(this.ee,b));return[a,((c>a)?c:a)]}}
class KR extends Ao{__iter__(){return[this.cb,this.aL,this.dr,this.cB,this.av]}p(){return BL(this.cb,this.aL,this.dr,this.cB,this.av)}}
class KS extends Ao{__iter__(){return[this.eo,this.ep,this.cL,this.bQ,this.aP]}}
class Gy extends Ao{__iter__(){return[this.I,this.skill,this.bb,this.Y,this.w,this.ar,this.ca,this.b,this.ad]}p(){return Cr(this.I,this.skill,this.bb,this.Y,this.w,this.ar,this.ca,this.b,this.ad)}}
class GN extends S{c(a){return Kv(a)}}
class GP extends S{c(a){return Jt(a)}}
class KX extends S{get dq(){return false}act(b,c,d){}eD(a){return a}eE(){return null}}
class DB extends KX{get dq(){let a;a=this.r.dv;return(F(a)?a:!F(Dm(Bb(DK),this.r.ci)))}act(b,c,d){return JU(this.r.aw,this.H.c(b,c),b,d)}eE(){}}
class Ew extends DB{get dq(){return true}act(a,f,g){let d;d=A(this.au.R(a.bm),N(["...",H(null,L(this.r.aw.q))]));return Bs(Dt(d,a.aD),-1,true)}o(a){let b,c;b=AA(this.au.R(a.bm),[2,-1]);c=((a.aD==null)?AD(A(b.a,1)):CO(a.aD));return C(Af(A(b,N([H(),c])))).map((e)=>Bz(Ac([Af(c),e])))}}
class HR extends S{of(a){a=BD(a,this.ch);this.ch=BB(this.ch,this.fb);return Cj(BB(a,this.ch),16)}}
class IR extends Ao{get cP(){return I(1,L(this.bD))}__iter__(){return[this.bD,this.cn,this.aS,this.bI,this.bJ]}}
class Ji extends S{dT(l){let f,c,a,g,h,i,d,e,b,j,k;this.estimate=Ap(l,-6,6);f=D(this.bM,B(this.fp,D(this.estimate,this.fq)));c=AB();a=this.fo;for(let m of C(((a instanceof AW)?a.g():Bc(a)))){d=C(m);g=d[0];[h,i]=C(d[1]);Au(c,g,i.c(A(f,N([H(),h]))))}this.eG=FG(c);e=AB();b=this.eG;for(let n of C(((b instanceof AW)?b.g():Bc(b)))){[j,k]=C(n);Au(e,j,A(k,H(null,1)))}this.o=FG(e)}}
class Jr extends S{R(a){return Hx(this.fs,Kq(a,this.fu),null,this.r.dH)}}
class KD extends Ao{__iter__(){return[this.bm,this.aj,this.aD,this.ei,this.ej,this.ek,this.el,this.cm,this.af,this.cp]}p(){return FD(this.bm,this.aj,this.aD,this.ei,this.ej,this.ek,this.el,this.cm,this.af,this.cp)}}
class KE extends S{fM(){return(F(this.az)?Bf(this.az):this.k.ah())}aU(a){U(this.k.x,a,0);this.t.aU(a);this.az.push(a)}aV(h){h??=false;if(F(h)||I(0.01,this.bp.ec))return Ak(An(G(this.bp.eb,this.bp.dj),0.01),0.99);return 1.0}er(e,a){let v,w;e=Ie(e,a.ct);v=G(0.6,$(D(1,G(this.b,40)),3));w=G(D(this.bp.bH,1.3),D(this.b,2));return D(e,B(v,E(w,e)))}bq(x,i,m,h){let f,a,d,b,p,q,r;h??=false;m??=false;f=(F(m)?this.cA.eG:this.cA.o);a=Jo(this.k.bu(x),this.t.e);i=AV(i);d=KC(a,i);Kw(a,d);b=Km(this.gf(a,f));p=O(a.b,0);if(F(AF(p)))b=Jb(f,b,p);q=Gk(a,d,O(i,i));if(F(AF(q)))b=Gl(f,b,q);r=KI(f,a.b,a.aa);b=AX(D(b.ac,r),b.w);return Fx(f,b,r,a,x,this.aV(h))}gf(a,f){return a.f}fL(c){return Aj(this.gg(c,false).cN,null,1)}gg(c,m){let n,d,j,a,y,z,aa,s,t,e,ab,b,ac;n=AV(c.aX);d=this.bq(c.j,c.v,m,F(AF(BK(n,1))));j=this.t.bf(d,c);a=d.j;[y,z,aa]=C(A(j.cZ,0));s=Cw(y);t=a.ct;e=this.er(s,a);a.ct=this.dn.gh(t,O(a.b,0),n,s,d.aV);a.ad=Ku(a.ad,B(z,Aq(aa)));ab=Kk(d.o,j.f.w,a.b,a.ad);b=AX(E(j.f.ac,d.dk),ab).gi();a.f=Z(C(b).map((ah)=>Cw(ah)));ac=D(a.aa,1);a.b=D(a.b,1);a.aa=ac;Gj(a,n);this.k.eH(c.j,a.co());return EE(a,t,j,b,e)}fA(u){let ad;for(let ae of["","earlier_"])this.gj(A(A(u,(""+K(ae)+"belief")),I(0,A(A(u,(""+K(ae)+"counts")),N([H(),0])))));ad=["counts","earlier_counts","odds","slot"].map((ai)=>A(u,ai));BR("beliefs",[...C(ad)])}gj(aj){let o;o=this.t.e;BR("beliefs",[E(Iz(AA(A(aj,N(["...",H(o)])),[-1,o,o])),1e-12)])}cz(g){let af,k,c,l,ag;af=AT(J(g,"estimate"),"float",L(this.cA.estimate),"parameters");k=Fw(...C(Af(AT(J(g,"noise"),"float",L(this.bp),"parameters"))));c=J(g,"trials");l=this.dn.k;if(R(g,"kinds"))l=Af(AT(J(g,"kinds"),"float",L(l),"parameters"));ag=[c,E(10000000000000.0,c),E(k.dj,1e-09),E(D(c,1),k.bH)];BR("parameters",[[...C(ag),...C(l),...C(k)]]);this.cA.dT(af);this.b=c;this.bp=k;this.dn.k=l;this.t.cz(g)}}
class KF extends DB{eD(a){let c,b;b=(Ai(a)||(a instanceof Az));c=(F(b)?O(L(a),46):b);return(F(c)?A(a,H(null,L(this.r.aN))):a)}}
class KL extends Ao{__iter__(){return[this.j,this.ax,this.aX,this.dp,this.v,this.aY,this.I]}p(){return FE(this.j,this.ax,this.aX,this.dp,this.v,this.aY,this.I)}}
class KM extends Ao{__iter__(){return[this.dh,this.al,this.bw,this.cF,this.bS,this.ck,this.cl,this.cT,this.cK,this.aq]}p(){return FF(this.dh,this.al,this.bw,this.cF,this.bS,this.ck,this.cl,this.cT,this.cK,this.aq)}}
class Gh extends S{get dY(){let a;a=L(this.Z);return(F(a)?a:B(2,L(this.h)))}get db(){if(this.eI==null)this.eI=this.gk();return this.eI}cG(){let g,a,d;a=Bh(this.Z);g=(F(a)?a:L(this.h));d=L(this.q);if(!(I(0,d)&&O(d,g))||!O(L(this.h),L(this.i)))throw M("the actions' names do not match their branches or bounds","ValueError")}gk(){return(F(this.Z)?BX(L(this.Z),-1,"int"):AO(Ap(0,this.h,this.i),"f"))}fl(m){let h;h=AE(BC(this.Z).map(([b,e])=>E(A(m,N(["...",H(b,D(b,1))])),AD(e))),-1);return O(h,0)}dB(n){let i;i=EJ(this.Z);return Ac([this.Z,i]).map(([e,j])=>A(n,N(["...",H(E(j,e),j)])))}fv(c,k,o){c=Dt(c,o);if(O(L(this.Z),1))return Fl(c,k);return AE(BC(this.dB(c)).map(([b,p])=>Fl(p,A(k,N(["...",H(b,D(b,1))])))),-1)}fw(q){let f,l;f=Ab(this.h);l=Ab(this.i);return D(f,B(G(D(Ap(q,-1,1),1),2),E(l,f)))}}
class Gq extends S{c(b,c){let a;a=this.au.R(IT(this.au.r,b,c));return FC(a,Ar(this.au.ft))}}
class Hf extends S{get cg(){let f,g;if(this.player_wins==null)return By(...C(this.B));if(F(this.A.dv))return HK(FA(this.n),JQ(this.A));f=this.A.bF;g=this.eJ(this.player_wins);return By(B(f,E(g,0.5)),B(f,D(g,0.5)))}get at_limit(){return Ef(this.n)}be(a,b){let h,e,c,i;h=this.N.J;e=this.A;if((a!=null)&&(b!=null))throw M("give an opponent a band or a win rate for the player, not both");if(b!=null){if(!F(e.bi))throw M((""+K(h)+" holds only the band "+K(e.band)+", so it cannot aim at a win rate: train with no band"));b=Av(b,"the player's win rate",0,1)}a=e.gl(h,a);if(!O([a,b],[this.B,this.player_wins])){c=DV(this.n);i=c;this.B=a;this.player_wins=b;this.n=i}}eJ(o){if(F(this.A.dv))return V(E(B(2,FA(this.n)),1));return V(Ap(D(E(0.5,o),B(0.5,this.n.aL)),-1,1))}act(j,p){return this.N.act(j,this.cg,p)}eC(j,q){}tell(k){let l,m,n,c;if(this.player_wins==null){l=B(-1,Bm(k,...C(this.B)));c=this.n.p();c.av=Fz(this.n.av,l);this.n=c}else{m=Hk(this.eJ(this.player_wins));n=V(Fm(k));this.n=FJ(this.n,n,this.player_wins,m,CA)}}state(){let a;a=((this.player_wins==null)?[...C(this.B)]:null);return Aa(Q(["band",a,"player_wins",this.player_wins]),Fy(this.n))}cq(d){this.be(J(d,"band"),J(d,"player_wins"));this.n=FI((R(d,"controller")?HB(d):d),CA)}}
class Hu extends Ao{__iter__(){return[this.j,this.dF,this.bf,this.f,this.cN]}p(){return EE(this.j,this.dF,this.bf,this.f,this.cN)}}
class HO extends EO{be(e,b){if(e!=null)throw M((""+K(this.N.J)+" is for a game with no lead, so it takes no band: give it player_wins"));if(b!=null)this.player_wins=b}act(a,i){return Aj([this.choose(...C(this.N.o(a)))])}eC(a,f){let c,d;[c,d]=C(this.N.o(a));this.observe(c,f,d)}tell(g){this.finish(Fm(g))}cq(h){this.ay(h)}}
class HU extends S{get dv(){let b;b=(this.ag!=null);return(F(b)?(this.bi!=null):b)}get co(){if(this.eK==null)this.eK=this.gm();return this.eK}gm(){let f,d,g,b,h,i;f=Bb(D(this.aN,DK));d=Z(C(this.ci).filter((a)=>!R(f,a)).map((a)=>a));b=AB();for(let k of BC(D(D(this.aN,DK),d))){[h,i]=C(k);Au(b,i,h)}g=b;return[Aj(C(this.ci).map((l)=>A(g,l))),L(d)]}gl(a,c){c=((c==null)?this.band:CV(c));if(F(this.bi))return c.ea(this.bi,("which is what "+K(a)+" was made for"));if(!O(c,this.band))throw M((""+K(a)+" was trained for the band "+K(this.band)+" alone, not for "+K(c)));return c}dg(a,j){if(!O(this.dG,j))throw M((""+K(a)+" is the "+K(this.bz)+" game's "+K(this.dG)+", so it cannot be used as "+K(j)))}fH(a,e,m){if(!O(this.bz,e))throw M((""+K(a)+" was trained on the game "+K(this.bz)+", not on "+K(e)));if(I(m,this.fc))throw M((""+K(a)+" was trained on a newer version of the "+K(e)+" game: upgrade evenmatch"))}}
class Ic extends S{c(d,e){let b,a,f,c;b=this.V.c(d,e);a=I(e.i,d.aj);f=As((AJ(a)?a:A(a,N(["...",null]))),this.fd);c=b.p();c.R=X(f,-10000.0,b.R);return c}}
class Iw extends S{c(e,a){let b,c,d;b=this.V.c(e,a);if(a.strength==null)return b;c=B(this.ag,$(FH(a),2));d=b.p();d.bO=G(c,D(1,c));return d}}
class ID extends S{c(c,a){let j,b,f,g,k,d,h,l,m,e,i;j=As(As(I(-5,a.h),I(a.h,1)),I(1,a.i));b=X(j,1,a.h);if(a.strength==null)return this.V.c(c,By(b,a.i));f=Bm(c.aj,b,a.i);g=As(Df(a),O(f,0));k=As(Df(a),I(f,0));d=this.r.aN;e=this.fk;h=B(0.6180339887498949,Bh(C(((e instanceof AW)?e.g():Bc(e))).map(([n,o])=>B(o,A(c.bm,N(["...",((d instanceof Bd)?d.D(n):BN(d,n))]))))));l=I(HM(AC(a.strength,0)),E(h,BI(h)));[b,m]=C([b,a.i].map((p)=>X(k,CG(this.r),p)));i=c.p();i.cp=IA(g,As(g,l));return this.V.c(i,By(b,m,a.strength))}}
class Je extends S{gh(l,e,f,m,c){let d,g,h,i,o,j,a,b,k;d=[];g=AF(e);h=EY(f,Ap(m,0.005,0.995),c);for(let n of Ac([ET,l,A(this.k,H(1))])){[a,b,k]=C(n);if(F(g)){i=G(D(a.dP,k),D(20.0,A(this.k,0)));b=X(e,Ak(i,a.dQ),b)}j=(F(a.cR)?An(c,0.3333333333333333):c);d.push(AL(G(B(b,EY(f,a.cS,j)),h),1000000000.0))}return d}}
class JC extends S{}
class JD extends S{get eL(){return A(this.x,H(null,this.aI))}dX(b){let e;e=AA(Fk(b,Ca(b.y)),[L(b),-1]);this.x=b;this.cD=e}ah(f){let c,d;f??=1;c=this.aI;this.aI=D(this.aI,f);if(I(L(this.x),this.aI)){d=this.x;this.dX(AH(D(this.aI,AZ(this.aI,2)),d.y));U(this.x,H(null,c),A(d,H(null,c)))}return c}bu(a){if(O(L(a),1))return Af(A(this.cD,A(a,0)));return Z(AO(CB(this.cD,a,0).l,"float"))}eH(a,g){if(O(L(a),1)){U(this.cD,A(a,0),g)}else{U(this.cD,a,JR(g))}}}
class JX extends S{}
class Kc extends Ao{__iter__(){return[this.eb,this.dj,this.ec,this.bH]}}
class Ki extends Ao{__iter__(){return[this.o,this.f,this.dk,this.j,this.D,this.aV]}p(){return Fx(this.o,this.f,this.dk,this.j,this.D,this.aV)}}
class Kl extends Ao{gi(){let a;a=this.ac;if(I(((a instanceof Az)?a.dC:0),3))return[this.ac,this.w];return[...C(this.ac),...C(AA(this.w,[-1,...C(A(this.w.a,H(2)))]))]}bc(){return[Aj(this.ac,null,3).l,Aj(this.w,null,4).l]}__iter__(){return[this.ac,this.w]}p(){return AX(this.ac,this.w)}}
class Ks extends S{c(b,a){let c,d,e;if(a.strength==null)return this.V.c(b,a);c=As(Df(a),O(Bm(b.aj,a.h,a.i),0));[d,e]=C([a.h,a.i].map((f)=>X(c,this.fF,f)));return this.V.c(b,By(d,e,X(c,a.strength,1)))}}
class KO extends S{c(e,d){let b,a,c;b=this.V.c(e,d);if(d.strength==null)return b;a=$(E(1,FH(d)),2);a=D(a,B(this.bG,E(1,a)));c=b.p();c.R=B(b.R,a);c.al=D(b.al,G(E(1,a),2));return c}}
class AW extends S{bV(b){return A(this.en,b)}g(){let a;a=this.en;return((a instanceof AW)?a.g():Bc(a))}em(b,c){return Bh(Ac([A(this.T,b),c]).map(([d,e])=>B(d,e)))}}
class GF extends S{c(a,b){return Ah(a,b)}}
class HJ extends Ao{__iter__(){return[this.h,this.i,this.strength]}}
class FR extends S{br(a,e){}bf(a,f){}choose(a,b,g,h){}eh(i){return 1.0}O(a){}dt(a,b,j){}aU(c){return null}cz(d){return null}dm(d){return null}dZ(c,k){return null}}
class Ik extends FR{eu(e,aO){let an;an=A(this.g.x,e);U(an,"retired",aO);U(this.g.x,e,an);this.aB=CO(O(A(this.g.eL,"retired"),0))}cE(a,b,h){let f,q,r,i,l,ao,aF,t,af,j,p,ag,aG,aH,u,d,aI,v;f=a.o;[q,r]=C(a.f);[i,l]=C(b.dw(0,f));[ao,aF]=C(b.dw(1,f));t=E(q,A(A(f.T,"start"),0));af=D(1,ao);j=D(E(q,i),B(t,ao));p=D(D(B(B(af,af),r),l),B(B(t,t),aF));ag=I(0,h.b);if(F(AF(ag))){[aG,aH]=C(b.dw(2,f));j=D(j,B(ag,E(f.em("history",h.gn(a.j.S)),aG)));p=D(p,B(ag,aH))}[u,d]=C(this.cj);if(F(d)){[aI,v]=C(A(f.T,"length"));j=D(j,B(b.eM(G(u,d)),D(B(aI,l),v)))}return Hq(j,p,af,t,l)}br(a,i){let h;h=this.aA.of(Af(a.D),Af(i));return AS(A(Fe(a.o,this.cE(a,CE(this.g.bu(i)),h)),0))}O(a){let e,i,ap;if(!F(L(this.aB)))return[0.0,1.0];e=this.g.eL;i=A(G(A(A(e,"pull"),N([H(),0])),D(A(A(e,"precision"),N([H(),0])),1)),this.aB);ap=this.br(a,A(this.aB,[BE(i),Bs(i)]));return[V(BY(ap)),V(BZ(ap))]}bf(a,aq){let f,w,c,x,b,h,g,k,ah,ai,ar,at,aJ,au,d,av,y,aw,ax,v,aK,aP,q,r,aj,aL;f=a.o;w=a.aV;c=aq.ax;x=AV(aq.aX);b=CE(this.g.bu(c));h=this.aA.of(Af(a.D),Af(c));g=this.cE(a,b,h);[k,ah]=C(Fe(f,g));ai=B(k,E(1,k));if(I(w,1))ai=D(B(w,ai),B(B(E(1,w),$(ah,2)),g.cc));ar=G(ah,ai);at=B(ar,E(x,k));aJ=B(ar,ah);au=AV(aq.dp);d=T(0,au);av=B(d,Ae(D(0.1,X(d,au,0.0))));y=0.0;aw=at;if(F(AF(d))){ax=G(D(A(this.cj,0),At(av)),D(A(this.cj,1),At(d)));y=B(B(2,AR(G(E(E(av,ax),b.eM(ax)),2))),d);[v,aK]=C(A(f.T,"slowness"));aw=D(D(at,B(y,v)),B(B(y,x),aK))}this.aA.di(a.D,c,h.go(x,Cw(k),y,a.j.S));[q,r]=C(a.f);aj=B(g.dD,r);aL=AX(D(q,B(aj,aw)),E(r,B(B(aJ,aj),aj)));return Dw(aL,[Fv(k,x,w)],aP)}choose(a,z,m,aa){let ay,c,b,g,p,aM,n,s,ak,al,ab,l,am;ay=this.aA.gp(BF(a.D),Ak(AZ(L(this.aB),2),50));c=this.gq(ay,m,aa);b=CE(this.g.bu(c));g=this.cE(a,b,this.aA.of(Af(a.D),Af(c)));p=D(B(0.15,g.cc),B(0.85,a.f.w));aM=HY(D(g.bB,B(Aq(p),KY)));[n,s]=C(CP(a.o));ak=B(E(s,n),Ah(KZ,Ad(E(aM,G(E(z,n),E(s,n))))));al=E(D(ak,B(0.008,Bo(b.b))),aa.fQ(0,0.004,L(c)));ab=Ae(G(D(z,0.01),E(1.01,z)));if(I(aa.bR.c(),0.05)){l=Aq(g.dE);al=E(al,B(B(0.35,l),I(Ad(E(AS(g.bB),ab)),B(2.0,l))))}am=BE(al);if(I(0.45,A(ak,am))&&I(0.45,BZ(ak)))return this.gr(a,ab,[...C(this.eN(ay,m)),A(c,am)]);return A(c,am)}gq(az,m,aa){let o,ac,aA,aB,ad,aC;o=(F(L(m))?A(this.aB,AN(EU(this.aB,m),true)):this.aB);if(!F(L(o)))throw M("no item is left to ask for: all are retired or excluded");ad=L(o);ac=D(180,L(az));if(I(ac,ad))o=A(o,AO(B(D(AD(ac),aa.bR.c(ac,"float32")),G(L(o),ac)),"int"));aA=Bb(az);aB=Af(o);if(F(Dm(aA,aB)))return o;aC=C(aB).filter((b)=>!R(aA,b)).map((b)=>b);return Aj((F(aC)?aC:A(this.eN(az,m),H(-1))))}eN(e,m){return C(e).filter((b)=>(!R(m,b)&&!F(A(A(this.g.x,"retired"),b)))).map((b)=>b)}gr(a,ab,c){let j;j=this.cE(a,CE(this.g.bu(c)),FS).bB;return A(c,BE(D(Ad(E(j,ab)),Ci(0.5,0,L(c)))))}dt(a,z,aQ){let k,aN,n,s,aD,ad;ad=CP(a.o);[k,aN]=C(a.f);[n,s]=C(ad);aD=Ap(G(E(z,n),E(s,n)),0.02,0.98);return AS(D(E(k,Ae(G(aD,E(1,aD)))),B(aQ,Aq(aN))))}aU(ae){this.aA.aU(ae)}cz(aE){let u,d;[u,d]=Aw(Af(AT(J(aE,"log_seconds"),"float",2,"items")),2);BR("items",[d]);this.cj=[u,d]}dZ(ae,aR){this.aA.ah(Es(Eu(aR,Dj)),ae)}fz(ae){return this.aA.gs([ae])}dm(aE){let e;e=AT(J(aE,"traits"),EW,this.g.aI,"items");BR("items",[...C(["precision","trials","timed"].map((aS)=>J(e,aS)))]);U(this.g.x,H(null,L(e)),e);this.eu([],true)}}
class Is extends FR{dN(n){let ad,o;ad=(O(this.e,1)?Ar(G(B(-1,$(A(n,N([H(),0])),2)),2)):Bn(L(n)));o=G(ad,At(ad));this.dx=n;this.bv=o;this.gt=AA(B(A(n,N([H(),H(),null])),A(n,N([H(),null]))),[L(n),-1])}dm(aP){this.dN(AA(AT(J(aP,"nodes"),"float",this.dx.K,"nodes"),[-1,this.e]))}eO(a,h){let ar;ar=E(Ap(E(A(h,N([H(),this.bk])),this.dL),0,this.cX),Ap(E(0.5,this.dL),0,this.cX));return D(A(h,N([H(),null])),Ah(B(A(ar,N([H(),null])),Ah(A(a,"spacing"),this.fg)),this.cY))}eP(a){let i;i=A(a,"skew");return[A(a,"slope"),i,B(-1,Ae(EA(G(G(0.2876820724517809,this.e),i))))]}eQ(a,c,l,h){let p,i,t,at;[p,i,t]=C(this.eP(a));at=D(B(p,E(c,this.eO(a,h))),t);return ER(D(A(at,N(["...",null,H()])),Ah(this.dx,B(A(p,N(["...",null])),l).du)),A(i,N(["...",null])))}eR(a,h){return A(Ar(Ah(I(Ad(E(A(h,N([H(),this.fh])),this.dM)),1e-09),A(a,"quirks").l)),N(["...",null]))}bM(a,j,ae){let af,au,av,aw,e;ae??=1.0;af=A(a,"guessing");au=A(a,"slip");av=A(a,"lapse");aw=Ar(Ah(B(-1,j),Bn(this.e)));e=IL(aw,af,E(1,B(E(1,af),au)));e=G(B(e,ae),D(1,B(e,E(ae,1))));return[e,FK(e,0.02,av)]}eS(b,h){let c,f,j;[c,f]=C(b.f.bc());j=this.eQ(b.o,c,CW(f),h);return A(A(this.bM(b.o,j,this.eR(b.o,h)),1),N([H(),0]))}br(b,aQ){return Ah(this.eS(b,aQ),this.bv)}eh(a){return AV(A(A(a,"slope").l,N(["...",null])))}O(b){let ax,ay;[ax,ay]=C(Af(this.br(b,CH([0.0,1.0],Bn(this.e)))));return[ax,ay]}bf(b,q){let a,v,c,f,l,j,e,w,k,u,d,az,r,ag,ah,aA,x,y,aB,z,aC;a=b.o;v=b.aV;[c,f]=C(b.f.bc());l=CW(f);j=this.eQ(a,c,l,q.ax);[e,w]=C(this.bM(a,j,this.eR(a,q.ax)));k=A(q.aX,N([H(),null,null]));u=[Fv(Ah(w,this.bv).l,AV(q.aX),v)];if(O(v,1)){d=B(B($(w,k),$(E(1,w),E(1,k))),this.bv)}else{[d,az]=C(this.gu(a,G(v,A(a,"sharpness")),e,k));u=D(u,az)}r=T(0,q.aY);if(F(AF(r))){ag=G(D(j,0.001),At(D(j,0.001),-1,true));ah=A(BM(this.e),q.aY);d=G(d,At(d,-1,true));aA=A(Ah(A(d,N([H(),H(),null])),ag),N([H(),H(),0]));for(let o of Ac([aA.l,ah.l])){[z,aC]=C(o);u.push(Cy(z,E(aC,A(z,0)),G(r,D(A(z,0),0.01))))}d=B(d,X(A(r,N([H(),null,null])),D(A(Ah(ag,A(ah,N([H(),null,H(),null]))),N(["...",0])),0.01),1))}d=G(d,At(d,-1,true));x=A(Ah(d,this.dx),N(["...",null]));y=E(AA(Ah(d,this.gt),[...C(A(d.a,H(null,2))),this.e,this.e]),B(x,x.du));y=D(B(0.995,y),B(0.005,BM(this.e)));aB=DU(Ap(D(c,A(Ah(l,x),N(["...",0]))),-2,3),Ah(Ah(l,y),l.du));return Dw(aB,u)}gu(a,ai,e,k){let aj,aD,d,ak,c,aa,aE,aF,aG,al,aH;[aj,aD]=C([e,0.02].map((aR)=>Ar(G(B(-1,II(k,aR)),A(ai,0)))));d=B(D(FK(aj,aD,A(a,"lapse")),0.001),this.bv);ak=At(d,-1);c=A(e,N([H(),0]));aa=Bn(L(k));aE=G(B(B(E(1,A(A(a,"lapse"),0)),A(aj,N([H(),0]))),this.bv),A(ak,N([H(),H(null,1)])));[aF,aG]=C([B(c,E(1,c)),$(E(A(k,N([H(),0])),c),2)].map((aS)=>At(B(aE,aS),-1)));al=B(A(aF,N([H(),null])),ai.l);aH=Cy(al.l,E(aG,A(al,N([H(),0]))),G(aa,B(3,$(B(0.16,A(ai,0)),2))));return[d,[Cy(Ae(ak).l,aa,B(0.5,aa)),aH]]}eT(a,aT){let am,aI;am=Ci(0,1,61);aI=JT(A(this.eO(a,CH(am,Bn(this.e))),N([H(),0])));return CX(Ac([aT.l,aI.l]).map(([aU,r])=>If(aU,r,am)))}eU(a,s,ab){let aJ,an,p,i,t,aK;[aJ,an]=C(AS(A(this.bM(a,CH([0.0,50.0],Bn(this.e))),1)));[p,i,t]=C(this.eP(a));aK=B(B(-1,Ae(Ap(G(E(s,an),E(aJ,an)),0.02,0.97))),ab);return A(G(E(B(-1,Ae(EA(G(aK,i)))),t),p),0)}choose(b,s,ao,aL){let a,c,f,ab,aM,aN,g,ap,m,ac;a=b.o;[c,f]=C(C(b.f.bc()).map((aq)=>A(aq,N([0,0]))));ab=(I(1,this.e)?aL.fT(B([12],this.e)):Bn(1));aM=D(Aq(Ev(f)),G(I(1,this.e),A(A(a,"slope"),0)));aN=G(A(Fq(Ci(-2.4,2.4,33)),N([H(),null])),2);g=this.eT(a,D(E(c,this.eU(a,s,ab)),B(aN,aM)));for(let o of BC(this.ai)){[ap,m]=C(o);if(m instanceof BQ){U(g,N([H(),ap]),G(BI(D(B(A(g,N([H(),ap])),m.u),aL.bR.c())),m.u));if(O(this.e,1)&&(F(L(ao))||I(m.u,L(g))))g=G(A(AD(D(m.u,1)),N([H(),null])),m.u)}}ac=F(L(ao));if(ac){g=A(g,AN(AF(Bt(Ig(A(g,N([H(),null])),ao),2),1),true));ac=!F(L(g))}if(ac)throw M("every difficulty that could be asked for is excluded");return A(g,BE(Ah(Ad(E(this.eS(b,g),s)),this.bv)))}dt(b,s,aV){let c,f,aO;[c,f]=C(C(b.f.bc()).map((aq)=>A(aq,N([0,0]))));aO=this.eU(b.o,s,BX(this.e,G(1,this.e)));return this.eT(b.o,D(E(c,aO),CH(aV,Aq(Ev(f)))))}}
class IB extends Ao{__iter__(){return[this.fi,this.fj]}}
class Jc extends Ao{__iter__(){return[this.cS,this.cR,this.dP,this.dQ]}}
class Jn extends S{get bU(){return[...C(this.f),this.b,this.aa,this.S,this.v]}set bU(c){let a;a=C(c);this.f=A(a,H(0,-4));this.b=A(a,-4);this.aa=A(a,-3);this.S=A(a,-2);this.v=A(a,-1)}get fG(){return A(this.bx,L(this.f))}co(){let b;b=[this.b,this.aa,this.ad,this.S,this.v,this.at,this.fr];return[...C(this.f),...C(b),...C(this.ct),...C(this.bx),this.bT,this.aK,this.cH,this.cI]}}
class KA extends Ao{__iter__(){return[this.R,this.al,this.bO]}p(){return FC(this.R,this.al,this.bO)}}
class GH extends S{c(a){return Jx(a)}}
class Hv extends Ao{__iter__(){return[this.bg,this.bC,this.fa]}}
class Ia extends S{of(b,c){let a,h,j,e;if(I(1,L(b))){a=Ac([b,c]).map(([d,g])=>P(P(this.bj,d,Q([])),g,0))}else{h=P(this.bj,A(b,0),Q([]));if(F(Dm(DM(h),c))){return FS}else{a=C(c).map((l)=>P(h,l,0))}}[j,j,...e]=C(this.aQ.bu(a));return Dz(...C([...C(A(e,H(null,-4))),Z(A(e,H(-4)))]))}gp(d,m){return Z(EB(CU(P(this.bj,d,Q([]))),m))}di(b,c,k){let a;a=this.eV(Af(b),Af(c));this.aQ.eH(a,[AV(b),AV(c),...C(A(k,H(null,-1))),...C(k.df)])}eV(b,c){let a,e,d,g,i;a=[];for(let n of Ac([b,c])){[d,g]=C(n);e=Ke(this.bj,d,Q([]));i=Bf(e,g,0);U(e,g,(F(i)?i:(F(this.az)?Bf(this.az):this.aQ.ah())));a.push(A(e,g))}return a}aU(d){let a;a=Z(Bi(Bf(this.bj,d,Q([]))));U(this.aQ.x,a,0);this.az=D(this.az,a)}gs(b){let a,f;a=C(b).map((d)=>Bi(P(this.bj,d,Q([]))));f=CB(this.aQ.x,Aj(GT(a),"int"));U(f,"player",Do(AD(L(a)),Z(C(a).map((o)=>L(o)))));return f}ah(f,p){let b,c,a;b=Af(D(AO(A(f,"player"),"int"),p));c=Af(AO(A(f,"item"),"int"));a=this.eV(b,c);Jw(this.aQ.x,a,f)}}
class IO extends Ao{__iter__(){return[this.f,this.cZ,this.dO]}p(){return Dw(this.f,this.cZ,this.dO)}}
class Jg extends Ao{eW(a){let b;b=Ad(E(a,this.S));return Ac([this.df,La]).map(([d,k])=>B(d,Ar(G(B(-1,b),k))))}gn(a){let b,e,f,h,i,j;b=Ad(E(a,this.S));e=G(1,Aq(D(1,G(b,10))));f=Bo(G(b,600));h=[I(0,this.b),Bo(this.dd),Bo(this.b)];i=[this.cr,this.cs,G(this.bC,D(1,this.de)),B(this.dc,this.cr),this.dc];j=[e,B(e,this.cr),f,B(f,this.cs)];return[...C(h),...C(i),...C(j),...C(C(this.eW(a)).map((l)=>Bo(l)))]}go(c,g,m,a){return Dz(a,D(this.b,1),c,m,D(this.dd,c),D(B(0.7,this.cs),E(c,0.5)),D(B(0.9,this.bC),E(c,g)),D(B(0.9,this.de),B(g,E(1,g))),Z(C(this.eW(a)).map((d)=>D(d,1))))}__iter__(){return[this.S,this.b,this.cr,this.dc,this.dd,this.cs,this.bC,this.de,this.df]}}
class Jl extends Ao{__iter__(){return[this.bg,this.dS,this.dR]}}
class GB extends S{c(a){return Ab(a)}}
class GD extends S{c(a){return Ar(a)}}
class GL extends S{c(a){return Dh(a)}}
class GR extends S{c(a){return Kz(a)}}
class Hr extends Ao{__iter__(){return[this.bB,this.cc,this.dD,this.eZ,this.dE]}}
class Io extends Ao{co(){return[...C(this.cU),...C(this.cV),...C(A(this,H(2,-1))),...C(this.dK)]}dw(a,c){let b;b=G(1,D(A(this.cU,a),A(A(c.T,"item_precision"),a)));return[B(A(this.cV,a),b),b]}eM(d){return G(E(this.dJ,B(d,this.cW)),D(this.cW,1))}__iter__(){return[this.cU,this.cV,this.b,this.bH,this.cW,this.dJ,this.ff,this.dK]}}
const Eq=["auto","bayes","bayes-1","staircase"];
const CY=["steps","up","down","initial_rule"];
const JJ=GI();
const IU=Cf("kit",1,"is not what `evenmatch export --format kit` writes");
const IV=[["an object",null,Q(["name",[["text"]],"policy?",[["an object",null,Q(["header",[["an object",null]],"weights",[["a list",[["text"]]]],"biases",[["a list",[["text"]]]],"log_std",[["text"]],"moments",[["text"],["null"]]]),false]],"population?",[["an object",null,Q(["units",[["an object",null,Q(["scale?",[["a list",[["a finite number"]]]],"levels?",[["a list",[["text"],["a finite number"]]]],"log?",[["true or false"]],"items?",[["a list",[["text"],["a whole number"]]]],"knobs?",[["a list",[["an object",null,Q(["scale?",[["a list",[["a finite number"]]]],"levels?",[["a list",[["text"],["a finite number"]]]],"log?",[["true or false"]],"name",[["text"]]]),false]]]]]),false]],"chance",[["a finite number"],["null"]],"seed",[["a whole number"]],"trials",[["a finite number"]],"estimate",[["text"]],"noise",[["text"]],"kinds",[["text"]],"log_seconds?",[["text"]],"traits?",[["text"]],"nodes?",[["text"]]]),false]]]),false]];
const Kb=Bl(0.7,0.9);
const FN=["weight","skill","drift","skill_variance","covariance","drift_variance","lapses","trials","surprise"];
const KT=Y([8,8],Ax([63045,40908,57188,17285,23972,8134,60677,9056,0,63045,40908,57188,17285,23972,8134,60677,0,0,63045,40908,57188,17285,23972,8134,0,0,0,63045,40908,57188,17285,23972,0,0,0,0,63045,40908,57188,17285,0,0,0,0,0,63045,40908,57188,0,0,0,0,0,0,63045,40908,0,0,0,0,0,0,0,63045]),"float");
const KU=DI(0.8417159763313609,0.5,0.7,3,1000000000.0);
const DJ=DI(0.3611111111111111,0.5,0.7,3,1000000000.0);
const FO=Cf("handicap",1,"");
const FP=[0.24,0.2,0.16,0.13,0.11,0.09,0.08,0.07,0.06,0.05,0.045,0.04];
const BV=[];
const Bu=FF(0.48,0.21,0.0037,0.035,0.0085,0.024,5.9,0.22,0.096,1.0);
const Cz=Y([25],Ax([4.4611342772649e-05,0.00016009476589198,0.00051410760582197,0.0014773247784004,0.0037987699403055,0.0087408780476913,0.017997500190861,0.033159988420867,0.054671578245654,0.080659199898787,0.10648569402724,0.12579798346031,0.13298453855078,0.12579798346031,0.10648569402724,0.080659199898787,0.054671578245654,0.033159988420867,0.017997500190861,0.0087408780476913,0.0037987699403055,0.0014773247784004,0.00051410760582197,0.00016009476589198,4.4611342772649e-05]),"float");
const HL=Y([4,4],Ax([1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1]),"float");
const BU=Y([30],Ax([0.04,0.04,0.09,0.09,0.2,0.2,0.04,0.04,0.09,0.09,0.2,0.2,0.04,0.04,0.09,0.09,0.2,0.2,0.04,0.04,0.09,0.09,0.2,0.2,0.04,0.04,0.09,0.09,0.2,0.2]),"float");
const EG=Q(["tanh",GO(),"swish",GM()]);
const DT=Y([30],Ax([0.01859,0.01001,0.06721,0.03619,0.0572,0.0308,0.00676,0.00364,0.02444,0.01316,0.0208,0.0112,0.021125,0.011375,0.076375,0.041125,0.065,0.035,0.02366,0.01274,0.08554,0.04606,0.0728,0.0392,0.014365,0.007735,0.051935,0.027965,0.0442,0.0238]),"float");
const JA=Bl(0.2,0.85);
const Fr=Bl(0.1,0.9);
const Fs=Cf("controller",2,"is not a controller's state");
const Fu=Cf("player",1,"is not the save of a population's player");
const Kx=Y([21,1],Ax([-8,-4,-2,-1,-0.5,0,0.5,0.75,1.125,1.6875,2.53125,3.796875,5.6953125,8.54296875,12.814453125,19.2216796875,28.83251953125,43.248779296875,64.873168945312,97.309753417969,145.96463012695]),"float");
const Ky=Y([2,21,1],Ax([1,1,1,1,1,1,0.11111111111111,0.15789473684211,0.21951219512195,0.2967032967033,0.38755980861244,0.48697394789579,0.58742949234488,0.68109623170352,0.76210942037403,0.82774717187434,0.87816956916167,0.91534172819858,0.94192223094633,0.9605171282621,0.97332704387285,0,0,0,0,0,0,0.88888888888889,0.84210526315789,0.78048780487805,0.7032967032967,0.61244019138756,0.51302605210421,0.41257050765512,0.31890376829648,0.23789057962597,0.17225282812566,0.12183043083833,0.084658271801417,0.058077769053666,0.039482871737901,0.026672956127147]),"float");
const Dv=Y([25],Ax([-4,-3.6666666666667,-3.3333333333333,-3,-2.6666666666667,-2.3333333333333,-2,-1.6666666666667,-1.3333333333333,-1,-0.66666666666667,-0.33333333333333,0,0.33333333333333,0.66666666666667,1,1.3333333333333,1.6666666666667,2,2.3333333333333,2.6666666666667,3,3.3333333333333,3.6666666666667,4]),"float");
const BA=Y([30],Ax([1,1,1,1,1,1,3,3,3,3,3,3,6,6,6,6,6,6,12,12,12,12,12,12,24,24,24,24,24,24]),"float");
const Fi=Cf("opponent",2,"");
const FQ=["observed","settled","lost","expected","extremes","wins","occasions","blunders","rated"];
const Ht=Y([30],Ax([0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35]),"float");
const HX=[["an object",null,Q(["role",[["text"]],"game",[["text"]],"game_version",[["a whole number"]],"observations",[["a list",[["text"]]]],"inputs",[["a list",[["text"]]]],"actions",[["an object",null,Q(["names",[["a list",[["text"]]]],"branches?",[["a list",[["a whole number"]]]],"low?",[["a list",[["a finite number"]]]],"high?",[["a list",[["a finite number"]]]]]),true]],"band",[["an object",null,Q(["low",[["a finite number"]],"high",[["a finite number"]]]),true]],"band_limits?",[["an object",null,Q(["low",[["a finite number"]],"high",[["a finite number"]]]),true],["null"]],"lead_scale?",[["a finite number"]],"spaces?",[["an object",null]],"decision_seconds?",[["a finite number"],["null"]],"seed?",[["a whole number"]],"training?",[["an object",null]],"lateness?",[["a finite number"],["null"]],"least_sureness?",[["a finite number"]],"activation?",[["text"]],"values_moves?",[["true or false"]],"notes?",[["an object",null]]]),true]];
const Fg=["value","shallow value"];
const Ka=[["an object",null,Q(["player",[["text"]],"band",[["a list",[["a finite number"]]]],"record",[["text"]],"units?",[["an object",null],["null"]],"asked?",[["an object",null,Q(["aim",[["a finite number"]],"at",[["a finite number"]],"difficulty",null,"dated?",[["true or false"]]]),false],["null"]],"first?",[["an object",null],["null"]],"items?",[["a list",[["text"],["a whole number"]]]],"histories?",[["text"]]]),true]];
const Dj=DA(Q(["player",[],"item",[],"clock",[],"trials",[],"last",[],"slowness",[],"sums",[4],"traces",[4]]),"<f4");
const Kr=["offset","surplus","reversals","last_error","stuck"];
const KG=[["an object",null,Q(["held_back?",[["a list",[["text"]]]],"exchanges?",[["an object",[["a finite number"]]]]]),false]];
const KH=["idle","forward","backward","duck","punch","kick"];
const KQ=Y([2,1],Ax([1,-1]),"float");
const KV=[["an object",null,Q(["format",[["text"]],"version",[["a whole number"]],"player_wins",[["a finite number"]],"scale",[["a finite number"],["null"]],"seed",[["a whole number"]],"decisions",[["a whole number"]],"ahead",[["a whole number"]],"offset",[["a finite number"]],"surplus",[["a finite number"]],"reversals",[["a whole number"]],"last_error",[["a finite number"]],"stuck",[["a whole number"]],"record",[["an object",null,Q(["observed",[["a finite number"]],"settled",[["a finite number"],["null"]],"lost",[["a finite number"]],"expected",[["a list",[["a finite number"]]]],"extremes",[["a list",[["a finite number"]]]],"wins?",[["a list",[["a finite number"]]]],"occasions",[["a list",[["a finite number"]]]],"blunders",[["a list",[["a finite number"]]]],"rated",[["a list",[["a finite number"]]]]]),false]]]),false]];
const DK=["band_zone","lead_over_low","lead_under_high","band_offset","over_middle","band_low","band_high"];
const Hy=GE();
const HP=By(-1.0,1.0,null);
const Dg=Q([]);
const Ff=["held_back","exchanges"];
const JW=[];
const KJ=[10,100];
const KK=[3,10,30];
const CA=DI(1.6666666666666667,4,0.04,5,0.5);
const ET=[CI(0.005,false,0.5,10.0),CI(0.25,true,0.2,0.15),CI(0.5,true,0.2,0.15),CI(0.995,false,0.3,0.15)];
const HA=[0,0,0,0,0,0,0,0];
const EW=DA(Q(["precision",[3],"pull",[3],"trials",[],"scores",[],"timed",[],"log_seconds",[],"retired",[],"lately",[2]]),"<f8");
const Il=Q(["met",[0.2,0.5],"right",[0.3,0.4],"trials",[0.0,0.4],"last",[0.0,0.5],"recent",[0.0,0.3],"residual",[0.5,0.4],"slowly right",[0.0,0.3],"slowly",[0.0,0.3],"just met",[0.3,1.5],"just right",[0.0,0.7],"away",[0.0,0.15],"away, by success",[0.0,0.1],"trace 0",[0.0,0.3],"trace 1",[0.0,0.3],"trace 2",[0.0,0.3],"trace 3",[0.0,0.3]]);
const Iu=GG();
const KW=Y([3],Ax([0,-1.645,1.645]),"float");
const KY=Y([5,1],Ax([-1.28,-0.52,0,0.52,1.28]),"float");
const KZ=Y([5],Ax([0.2,0.2,0.2,0.2,0.2]),"float");
const FS=Dz(0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,[0.0,0.0,0.0,0.0]);
const IN=GQ();
const Jf=[0.0,0.0,0.0,0.0];
const Jk=GA();
const Kh=GK();
const Kj=GC();
const In=[0.0,0.0];
const La=[100.0,3000.0,100000.0,3000000.0];
export{Hb as Controller,HN as Handicap,IG as Load,JH as Restore};
