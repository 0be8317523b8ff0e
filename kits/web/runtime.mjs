// Generated from evenmatch's Python runtime by tools/generate_kits.py: do not edit. MIT licence.
import{BufferOf as Ay,Characters as Gm,Counting as CQ,EndToEnd as DV,Entries as Gn,Failure as L,FailureKind as AV,FailureText as Cp,Filled as Bn,FreshRandom as Go,FromBase64 as Gp,Gather as CR,Has as Cq,Identical as Al,IsBool as AL,IsDict as Am,IsInstance as BE,IsList as Aj,IsNumber as Az,IsText as Ag,Keys as DW,LayerOf as Gq,Lookup as DX,NewDict as AE,Now as DY,NumberText as Gr,OuterSum as DZ,Products as Cr,Put as Av,Remove as Ea,RemoveLast as Gs,Scatter as Gt,SetItem as Cs,Through as Gu,ToBase64 as Gv,Truncated as Eb,Utf8 as Gw,Warn as Gx,Write as Ec,Xor as BF,Instance as R,Each2 as AM}from"./native.mjs";
function Gy(c,e,i,a){let f,g,h,b,d;[f,g]=C(A(c.T,"wander"));[h]=C(A(c.T,"alarm"));b=D(f,B(Ar(G(B(-1,i),20)),g));d=H(5,B(a,a));if(F(AH(d)))b=D(b,B(B(d,E(B(a,a),5)),h));return D(e,B(AN(b,0.5),E(CS(c).w,B(0.5,e))))}
const Ad=(a)=>a instanceof R?W(a.a,a.data.map((a)=>Math.abs(a))):Math.abs(a);
function Gz(e,b,c,d){let a;d??=BX;c??=BX;b??=BX;a=new GA();a.p=e;a.I=b;a.h=c;a.i=d;a.cF();return a}
const D=(a,b,c)=>typeof a=='number'&&typeof b=='number'?a+b:(c=AO(a,b,"float"))?AM(c,(a,b)=>a+b):GB(a,b);
function GB(a,b){if(Aj(a))return[...C(a),...C(b)];return(Ag(a)?(""+J(a)+J(b)):D(U(a),U(b)))}
function GC(a,c){let b;b=B(0.3,E(c,a.aK));a.bR=D(a.bR,B(b,X(H(b,0),a.cG,a.cH)));a.cG=0.0;a.cH=0.0}
function GD(a,b,i){let c,f,g,e,d,h,j;c=a.v;f=H(0,a.b);g=B(AF(E(b,c),0.0),f);e=H(3600,g);if(F(AH(e))){a.bw=Ac([a.bS,a.bw]).map((k)=>X(e,...C(k)));a.Z=X(e,0.0,a.Z)}d=B(g,Aa(S(1000000000.0,c),H(b,1000000000.0)));h=B(d,H(3600,d));a.U=D(a.U,X(As(i,H(0,d)),d,D(h,10)));j=Aa(Aa(S(c,D(DY(),86400)),S(E(c,3600),b)),H(b,1000000000.0));a.v=X(As(f,j),AF(c,b),b);a.aq=X(i,1.0,a.aq);return h}
function GE(a,k,l){let c,d,g,h,e,f,b,i,j;j=CS(a).bb();[c,d]=C(k.bb());[g,h]=C(j);e=A(Ai(l,null,1),CT);f=G(e,D(e,A(a,"absence")));b=B(f,D(AF(E(c,g),0),B(A(a,"rust"),Ap(A(a,"variance")))));i=D(B(A(f,AA),E(B(1.1,h),d)),B(B(0.03,A(b,AA)),A(b,Ed)));return Ee(E(c,b),D(d,i))}
function CU(a,b,c){a.J=b;a.q=c}
function GF(c,a,b){b??=false;if(F(a.q.bx))return GG(c,a,b);if(Al(a.q.by,"fight"))return GH(c,a,b);return GI(c,a,b)}
function Ef(b){let a;a=b.r();a.aL=0.0;a.ar=0;return a}
const Ct=(b)=>!F(C(b).filter((a)=>!F(a)).map((a)=>true));
function Eg(a,d,c,e){let b;if(Az(a))return Bn(1,(((a<0)?(a+d):a)*c));if(Ag(a)||(a instanceof Eh)){b=(Ag(a)?[0,d]:a.dy(d));e.push((b[1]-b[0]));return CQ((b[1]-b[0]),(b[0]*c),c)}a=Ab(a);a=(Al(a.y,"bool")?CV(a):a);e.push(a.K);return((c==1)?a.data:B(a,c).data)}
const BY=(b)=>F(C(b).filter((a)=>F(a)).map((a)=>true));
const AB=(a)=>W([a],CQ(a,0,1),"int");
const GJ=(a)=>B(Ei(a),Ae(D(Ad(a),Ap(D(B(a,a),1)))));
function Bu(b,d,c){let a;a=Ej(b.data,0,b.K);return(F(c)?BZ(1,a):a)}
const BG=(a)=>Bu(B(-1,a));
const Bv=(a,b)=>M(At(M(Ab(a),0),b),0);
const AH=(a,b)=>(AW(a)?F(a):H(0,At(AP(Ab(a),0),b)));
function Ca(d,e,f){let a,b,c;a=Ek(d,e);b=A(a.a,-1);c=AI(Ba(a.K,b)).map((g)=>Ej(a.data,B(g,b),b));return El(a,CR(a.data,Ay(c)),f)}
const Cb=(a)=>B(-1,Ca(B(-1,Ab(a))));
function At(d,e,f){let a,b,c;a=Ek(d,e);b=A(a.a,-1);c=Bb(A(a.a,Cc));return El(a,Cr(a.data,Bn(b,1),1,c,b,1),f)}
const CW=(a)=>((a.a.length>0)?a:CX(a,0));
function Ab(a){let c,d,i,b,e,f,g,h,j;if(a instanceof AC)return a;c=(Aj(a)?a:[a]);d=Ay(c);if(d!=null){e=(c.length>0);i=(F(e)?AL(c[0]):e);return W((Aj(a)?[c.length]:[]),d,(F(i)?"bool":"float"))}if(Aj(a)){f=[];for(let l of a)f.push(Ab(l));g=f}else{g=[null]}b=g;for(let k of b)if((k==null)||!Cu(k.a,b[0].a))return null;j=[b.length,...C(b[0].a)];h=[];for(let m of b)h.push(m.data);return W(j,DV(h),b[0].y)}
function Em(c,d,e,b){let a;b??=false;a=new GK();a.aK=c;a.v=d;a.s=e;a.aq=b;return a}
function CY(b){let a,c;[a]=C(A(b.T,"guessing"));[c]=C(A(b.T,"slip"));return[a,E(1,B(E(1,a),c))]}
function A(a,b){let c,d;if(Aj(a)){if(Az(b))return a[((b<0)?(b+a.length):b)];c=b.dy(a.length);d=[];for(let e=c[0];e<c[1];e++)d.push(a[e]);return d}if(Am(a))return DX(a,b);return(AW(a)?a:a.bT(b))}
const En=(a)=>Ai(a,null,2);
function Eo(a){if(H(Ad(a.ar),3))return null;return(H(0,a.ar)?"hardest":"easiest")}
const S=(a,b,c)=>typeof a=='number'&&typeof b=='number'?a<=b:(c=AO(a,b,"bool"))?AM(c,(a,b)=>+(a<=b)):S(U(a),U(b));
function GL(c,d,b,a){if(M(CZ(b),1)){T(a,"may_fall",0);T(a,"may_rise",0);return a}T(a,"may_fall",AP(Da(c,d,b,1.0),"easiest"));T(a,"may_rise",AP(Da(c,d,b,-1.0),"hardest"));T(a,"trim",B(A(a,"trim"),M(A(a,"aim"),b.z)));T(a,"aim",b.z);return a}
function $(b){let a;a=new Db();a.bU=b;return a}
function Ek(f,b){let a,d,e;a=Ab(f);if(b==null)return W([a.K],a.data);d=a.a.length;if((b==-1)||(b==(d-1)))return a;e=[];for(let c=0;c<d;c++){if(!!(c==b))continue;e.push(c)}return Dc(a,[...C(e),b])}
function Dd(a){a=C(a);return AI(a.length).map((b)=>a[E(E(a.length,1),b)])}
function Bo(b,c){let a;a=new Ep();a.h=b;a.i=c;a.cF();return a}
function Eq(a,d,b,c){let e,f;e=E(d,b);f=E(c,d);return[Bp(d,b,c),AT(G(e,a)),AT(G(f,a)),AT(G(E(e,f),D(E(c,b),G(a,10)))),E(B(2,H(G(D(b,c),2),d)),1),AT(G(G(b,2),a)),AT(G(G(c,2),a))]}
function De(a){let b;if(a instanceof Ep)return a;b=Er(a);if(b==null)throw L(("a band is two numbers, written LOW:HIGH or (low, high), not "+V(a)));return Bo(...C(b))}
function Cv(b){let a,c;a=new GM();a.dz=BX;a.cI=true;a.bV=true;a.J="bayes-1";Es(a,b);a.bW=GN(a.dA);a.L=GO(a.bW);if(b.aM==null){a.M=BH(a.bX())}else{c=a.L.r();c.skill=E(D(a.L.skill,b.aM),a.bX());a.L=c}return a}
function GP(a){a.eY();return a}
function Cw(b,c,d,e,f,g,h,i,j){let a;a=new GQ();a.N=b;a.skill=c;a.bc=d;a.aa=e;a.w=f;a.at=g;a.bY=h;a.b=i;a.ad=j;return a}
function GR(a,e){let f,c,g,h,i,d,j,b;f=AF(E(Z(a.ad,2),1),0);c=E(1,e.cJ);g=D(B(0.001,Z(e.au,2)),B(0.05,f));h=D(a.skill,a.bc);i=Aq(h,E(-0.05,B(4,Cd)),D(1.05,B(4,Cd)));d=D(D(D(a.aa,B(2,a.w)),a.at),Z(e.bZ,2));d=D(d,B(0.01,f));j=AN(G(0.09,d),1);b=a.r();b.N=D(B(E(1,g),a.N),B(g,Et));b.skill=i;b.bc=X(M(i,h),B(c,a.bc),0.0);b.aa=B(d,j);b.w=B(B(c,D(a.w,a.at)),j);b.at=D(B(Z(c,2),a.at),B(E(1,Z(c,2)),Z(e.bz,2)));return b}
const BI=(a)=>Ar((((-1*a)*a)/2));
const As=(a,b,c)=>typeof a=='number'&&typeof b=='number'?a!=0&&b!=0:(c=AO(a,b,"bool"))?AM(c,(a,b)=>+(a!=0&&b!=0)):As(U(a),U(b));
function Eu(a,c){let e,d;e=Cx(c,a.length);a=Cx(a,c.length);c=e;d=[];for(let b=0;b<a.length;b++)d.push(((a[b]==1)?c[b]:a[b]));return d}
const GS=(a,b)=>D(AJ(b),a);
function GT(){let a;a=new GU();return a}
function GV(){let a;a=new GW();return a}
function GX(){let a;a=new GY();return a}
function GZ(){let a;a=new Ha();return a}
function Hb(){let a;a=new Hc();return a}
function Hd(){let a;a=new He();return a}
function Hf(){let a;a=new Hg();return a}
function Hh(){let a;a=new Hi();return a}
function Hj(){let a;a=new Hk();return a}
function Ce(d,a){let b;a??=0;b=[];for(let c of d){b.push(((c+a)%65536));a=Math.floor((c+a)/65536)}return b}
function AQ(a,b){if(Al(b,"float32")){a=Hl(a)}else{if(Al(b,"bool")){a=AP(a,0)}else{a=(Al(b,"int")?BJ(a):D(a,0.0))}}return W(a.a,a.data,b)}
function Hm(b){let a;a=[];for(let c of C(b))for(let d of C(c))a.push(d);return a}
function Hn(a){let b;b=_(((BK(a)&&!Ag(a))?a:[a])).map((c)=>AR(c,"a step"));if(!F(b)||S(Ak(b),0))throw L(("steps are one or more sizes above 0, not "+V(a)));return b}
function I(a,b){if(Am(a)){if(!Cq(a,b))throw L(V(b),"KeyError")}else{if(!(BE(a)||(Aj(a)&&(Az(b)&&H(b,a.length)))))throw L((""+V(a)+" has no "+V(b)),"TypeError")}return A(a,b)}
const Ho=(a)=>((a==null)?null:Aw(a,"chance, the score of guessing,",0,0.9));
function _(a){if(!BK(a))throw L((""+V(a)+" is not a list"),"TypeError");return C(a)}
function Hp(f,j){let a,g,h,c,d;a=f.av;if(!F(a.I))throw L("this game gives an action mask, but its actions are continuous: remove the mask");g=I(f.bd,"action");h=[K(a.p)];try{c=_(j).map((b)=>(M(((b instanceof AC)?b.a:null),h)?b:Ev(g,b)))}catch(e){if(Q(["InputError","ValueError","KeyError","TypeError"],AV(e))){throw L(("the action mask does not fit the game's action space: "+V(Cp(e))))}else{throw e}}for(let i of _(Bc(_(c).map((k)=>K(k)))))if(!M(i,K(a.p)))throw L(("the action mask has "+J(i)+" entries, but there are "+J(K(a.p))+" choices"));d=AP(Ai(c),0);if(!Ct(_(a.dB(d)).map((l)=>Bv(AH(l,1)))))throw L("the action mask forbids every choice: allow at least one until the round ends");return d}
function Hq(f,i,b){let a,c,d,g,h;b??=Infinity;try{a=Ew(I(f.bd,"observation"),i)}catch(e){if(Q(["InputError","ValueError","KeyError","TypeError"],AV(e))){throw L(("the observation does not fit the game's observation space: "+J(Cp(e))))}else{throw e}}c=H(Ad(a),b);if(H(Cy(c),a.K)){d=AK(BG(c));g=B((", within ±"+Bj(b)),H(b,Infinity));h=I(f.aN,BL(d,A(a.a,1)));throw L((""+J(h)+" is "+Bj(I(Bd(a),d))+": make the game give finite observations"+J(g)))}return a}
const Df=(a)=>Bd(Ai(a));
function Hr(e,a,b){let c,d;b??=Bw;[c,d]=C(Ex(e,a,b));return E(c,B(B(b.cK,d),Ae(G(D(a,0.05),E(1.05,a)))))}
const Ey=(a)=>(Q(a,"parts")?Bk(_(I(a,"parts")).map(([c,b])=>Ey(b))):Bk(I(a,"sizes")));
function Dg(d){let a,f,b,e;a=A(d.a,-1);f=AD(d,[a,a]);b=AJ([a,a]);for(let c of AI(a)){e=E(A(f,$([P(),c])),Ah(b,A(b,c)));T(b,$([P(),c]),X(S(c,AB(a)),G(e,Ap(A(e,c))),0))}return AD(b,[d.a])}
function Cz(a,b){a=((a==null)?O([]):a);if(!Am(a))throw L(("the options are given by name, not as "+V(a)));for(let c of C(a))if(!Q(b,c))throw Cf("option",c,b);return C(b).map((d)=>N(a,d))}
function Hs(a){for(let b of C(a))Ea(a,b)}
const Aq=(a,b,c)=>AN(AF(((Aj(a)||Aj(b))?Ab(a):a),b),c);
const BH=(a)=>Ak(An(U(a),0.0),1.0);
const AX=(a)=>(M(a.K,1)?BM(a):a);
function Dh(a,b){b??=-1;return Ab(a).l}
function AG(a,d,c){let b;d??=0;a=C(a).map((e)=>Ab(e));b=A(a,0);if(F(d)&&H(1,b.a.length))return AG(C(a).map((f)=>f.l),0,c).l;return W([Bk(C(a).map((g)=>K(g))),...C(A(b.a,Cg))],DV(C(a).map((h)=>h.data)),(F(c)?c:b.y))}
function Bx(a,f,g,c){let e,h,o,i,d,n,b;c??="";if(f==null)return null;e=(""+J(g)+" is damaged: "+J((F(c)?c:"it")));h=C(f).filter((j)=>Ht(a,A(j,0))).map((j)=>j);if(!F(h))throw L((""+J(e)+" must be "+J(By(" or ",C(f).map((p)=>A(p,0))))+", not "+V(a)));[o,i,d,n]=C(A([...C(A(h,0)),null,null,null],Di));if(F(i)){for(let q of C((Aj(a)?a:Bl(a))))Bx(q,i,g,(""+J(c)+"[]"))}for(let k of C((F(n)?a:[])))if(!Q(d,k)&&!Q(d,(""+J(k)+"?")))throw L((""+J(e)+" has the unknown field "+V(k)));for(let l of C((F(d)?d:[]))){b=By("",C(l).filter((m)=>!Al(m,"?")).map((m)=>m));if(Q(a,b)){Bx(A(a,b),A(d,l),g,(F(c)?(""+J(c)+"."+J(b)):b))}else{if(M(b,l))throw L((""+J(e)+" lacks "+V(b)))}}}
function Q(a,c){let b;if(Am(a))return Cq(a,c);b=BK(a);return(F(b)?S(0,Ez(C(a),c)):b)}
function Hu(a,p){let b,g,h,i,j,k,c,l,d,e,m,n,o,f;a??="auto";if(!Q(EA,a))throw Cf("controller",a,EA);b=(Al(a,"staircase")?Dj:[]);[g,h,i,j,k,c,...l]=C(Cz(p,["band","seed","scale","levels","log","start",...C(b)]));d=Ch(i,j,k);e=CA(Ci(g),Bz(h),d,((c==null)?null:d.s(c,"the start")));if(!F(b))return Cv(e);[m,n,o,f]=C(l);return GP(EB(e,m,n,o,((f==null)?true:f)))}
const EC=(a)=>AQ(a,a.y);
const Hv=(a)=>a instanceof R?W(a.a,a.data.map((a)=>Math.cos(a))):Math.cos(a);
function Cy(c){let a;a=0;for(let b=0;b<c.K;b++)a=(a+((c.data[b]==0)?0:1));return a}
function Hw(c){let a;a=4294967295;for(let d of c){a=BF(a,d);for(let b=0;b<8;b++)a=BF(Math.floor(a/2),((a%2)*3988292384))}return(4294967295-a)}
function Dk(c,d){let a;a=AQ(Ab(c),"float").data;for(let b=1;b<a.length;b++)Ec(a,b,(a[(b-1)]+a[b]));return W([a.length],a)}
function ED(a){let b,c,e;b="";a=Y(a);while(true){if(!BY(a))break;c=0;for(let d of Dd(AI(8))){e=(((c*65536)+a[d])%10);Cs(a,d,Math.floor(((c*65536)+a[d])/10));c=e}b=(""+J(c)+J(b))}return(F(b)?b:"0")}
function EE(d,b){let a,c;if(d instanceof AC)return d;a=Gp(d,EF(b));c=(Ag(b)?[]:[b.aO]);if((a==null)||F(BL(a.length,Bb(c))))throw L("these are not whole records","ValueError");return W([Ba(a.length,Bb(c)),...C(c)],a,b)}
const EG=(a)=>A(Bd(a),B(AB(K(a)),D(K(a),1)));
function Hx(b){let a;a=new Hy();a.O=b;a.A=b.q;a.B=b.q.band;a.n=BN();a.player_wins=null;return a}
function Hz(a,c,d,e){let b;b=((a instanceof EH)?HA(a,e):Hx(a));b.be(c,d);return b}
function O(b){let c;c=AE();for(let a=0;a<Math.floor(b.length/2);a++)Av(c,b[(2*a)],b[((2*a)+1)]);return c}
const G=(a,b,c)=>typeof a=='number'&&typeof b=='number'?1.0*a/b:(c=AO(a,b,"float"))?AM(c,(a,b)=>1.0*a/b):G(U(a),U(b));
function C(a){if(Aj(a))return a;if(Am(a))return DW(a);return(Ag(a)?Gm(a):a.__iter__())}
const EI=(a,b)=>E(a.ca,B(b.cL,a.aL));
const Aa=(a,b,c)=>typeof a=='number'&&typeof b=='number'?a!=0||b!=0:(c=AO(a,b,"bool"))?AM(c,(a,b)=>+(a!=0||b!=0)):HB(a,b);
const HB=(a,b)=>(Am(a)?EJ(EJ(O([]),a),b):F((F(a)?a:b)));
function CX(c,d){let a,b;a=c.data[d];b=c.y;if(Al(b,"float")||Al(b,"float32"))return a;return(Al(b,"bool")?(a!=0):Eb(a))}
const HC=(a)=>Gv(a.data,EF(a.y));
const HD=(a)=>X(H(0.999999999,a),1,X(H(a,-0.999999999),-1,0));
function Cj(c,d,b){let a;b??="";a=new HE();a.cb=c;a.cM=d;a.eZ=b;return a}
function HF(a){let b,c,d,e;if(!Am(a)||!F(a))throw L("this is not a state: give the dict that state() returned");a=Aa(O(["format",(Q(a,"opponent")?"evenmatch-opponent":"evenmatch-controller")]),a);b=N(a,"settings");if(Am(b)&&Q(b,"log_steps")){c=AE();for(let f of _(((b instanceof AY)?b.g():Be(b)))){[d,e]=Ax(f,2);if(!!Al(d,"log_steps"))continue;Av(c,d,e)}T(a,"settings",c);if(Al(I(b,"log_steps"),true)&&!F(N(a,"log")))a=Aa(a,HG(N(a,"scale"),N(a,"difficulty")))}return a}
const M=(a,b,c)=>typeof a=='number'&&typeof b=='number'?a==b:(c=AO(a,b,"bool"))?AM(c,(a,b)=>+(a==b)):HH(a,b);
const HH=(a,b)=>Cu(a,b);
function Dl(b,c,d){let a;a=new HI();a.aw=b;a.h=c;a.i=d;return a}
const CB=(a)=>(((a instanceof AC)&&M(a.dC,2))?AX(A(a,0)):a);
const Ar=(a)=>a instanceof R?W(a.a,a.data.map((a)=>Math.exp(a))):Math.exp(a);
function Ck(a,b){let c;c=Bb(b);if(a.data.length==c)return a.data;if(a.data.length==1)return Bn(c,a.data[0]);return EK(a,b,Dm(Cx(a.a,b.length)))}
function HJ(b,c,d,e,f){let a;a=new HK();a.bA=b;a.cc=c;a.dD=d;a.fa=e;a.dE=f;return a}
const EL=(a)=>E(Ar(a),1);
function BO(a,b){b??="float";return AQ(M(A(AB(a),Au),AB(a)),b)}
function HL(a,b){if(!(a instanceof AC)&&(Am(a)&&Q(a,"action_mask")))return I(a,"action_mask");return N(b,"action_mask")}
function AR(a,b){a=(Az(a)?a:Bm(a));if(!AW(a)||!S(Ad(a),1e+308))throw L((""+J(b)+" must be a finite number, not "+V(a)));return U(a)}
const EM=(a,b)=>A(C(a),P(null,b));
function Ht(a,b){let e,c,d;if(Al(b,"a whole number")){c=Az(a);return(F(c)?CC(a):c)}if(Al(b,"a finite number")){d=Az(a);return(F(d)?H(Ad(a),Infinity):d)}e=(Ag(a)?"text":(Aj(a)?"a list":(Am(a)?"an object":"null")));return M(b,(AL(a)?"true or false":(Az(a)?null:e)))}
function Ev(b,a){let f,g,c,d,e;if(a==null)return Bq(Ey(b),"bool");d=Aj(a);f=(F(d)?BY(_(a).map((h)=>{e=(h==null);return(F(e)?e:BK(h))})):d);if(Q(b,"parts")&&(F(f)||Am(a))){g=(Am(a)?_(I(b,"parts")).map(([i,l])=>I(a,i)):a);return AG(Ac([I(b,"parts"),g]).map(([[m,j],k])=>Ev(j,k)))}c=EN(a);if(F(N(b,"buttons"))&&M(K(c),K(I(b,"sizes"))))return Bd(Dh([AP(c,1),AP(c,0)],1));return AP(c,0)}
function Ew(b,e){let i,a,c,f,g,d,h;if(Q(b,"parts")){i=_(I(b,"parts")).map(([j,k])=>Ew(k,_(e).map((l)=>I(l,j))));return AG([AJ([K(e),0],"float32"),...C(i)],1)}a=Ai(e,"float32");if(!M(Y(A(a.a,Cg)),I(b,"shape")))throw L(("its shape is "+J(A(a.a,Cg))+", not "+J(Y(I(b,"shape")))),"ValueError");a=AD(a,[K(a),-1]);c=[];if(!Q(b,"sizes"))return a;for(let m of Ac([a.l,I(b,"starts"),I(b,"sizes")])){[g,d,h]=Ax(m,3);c.push(M(A(g,Au),D(d,AB(h))));f=AH(A(c,-1),1);if(!F(Bv(f)))throw L(("a discrete value is "+Bj(A(I(g,AP(f,true)),0))+", outside "+J(d)+".."+J(E(D(d,h),1))),"ValueError")}return AG(c,1,"float32")}
const BJ=(a)=>a instanceof R?W(a.a,a.data.map((a)=>Math.floor(a))):Math.floor(a);
const Ba=(a,b)=>Math.floor(a/b);
const EO=(a)=>[E(HM,B(0.01,E(1,a.au))),E(1,B(0.005,a.au))];
function EP(b,c,d,e,f){let a;a=new HN();a.j=b;a.dF=c;a.bf=d;a.f=e;a.cN=f;return a}
function CD(b,c,d){let a;a=new HO();a.bg=b;a.bB=c;a.fb=d;return a}
function HP(a,d){let b,c;b=Dn(a);c=D(B(E(1,b),EQ(a,d,Bw)),B(b,0.22));return U(Ah(Ah(a.N,c),CE))}
function HQ(c,a,b,d){let e,f,g,h;d??="tanh";b??=HR;for(let i of C(A(c,Cc))){[g,h]=C(i);a=A(ER,d).c(D(b.c(a,g),h))}[e,f]=C(A(c,-1));return D(b.c(a,e),f)}
const HS=()=>AK(B(Go(),4294967295));
function ES(d){let a,e,b,f,c;b=!Ag(d);if(!b){e=K(d);b=!((0<e)&&(e<40))}if(b)throw L("this is not a number of 128 bits","ValueError");a=Y(HT);for(let g of Y(d)){f=[];for(let h of a)f.push((10*h));c=Y("0123456789");a=Ce(f,((c instanceof Bf)?c.D(g):BP(c,g)))}return a}
function HU(a){let c,d,e,b,f;c=Aw(I(I(a,"controller"),"difficulty"),"the state's difficulty",0,1);d=AS(I(I(a,"controller"),"trials"),"the state's number of trials",0,9.223372036854776e+18);e=(M(N(a,"pace"),2)?0.04:0.1);b=CF;f=D(E(0.5,c),B(E(b.cL,e),I(a,"surplus")));return Aa(a,O(["offset",Aq(f,B(-1,b.aP),b.aP),"reversals",Ak(Ba(d,2),8),"last_error",0.0]))}
function Bc(b,c){let a;a=AE();for(let d of C(b))Av(a,d,c);return a}
function BZ(a,c,b){b??="float";a=[...C((Aj(a)?a:[a])),...C((Ag(b)?[]:[b.aO]))];return W(a,Bn(Bb(a),U(c)),b)}
function ET(a,b){let f,c,d,g,h,i,j,e;if(Q(a,"parts")){f=HV(EU(_(I(a,"parts")).map(([m,k])=>EV(k)),0));d=AE();for(let l of Ac([I(a,"parts"),f])){e=Ax(l,2);[g,h]=Ax(e[0],2);[i,j]=Ax(e[1],2);Av(d,g,ET(h,A(b,P(i,j))))}c=d;return(F(I(a,"tuple"))?Y(Bl(c)):c)}if(Q(a,"sizes")&&!F(I(a,"shape")))return D(AK(A(b,0)),A(I(a,"starts"),0));b=AD((Q(a,"sizes")?D(b,Ab(I(a,"starts"))):b),[I(a,"shape")]);return AQ(b,I(a,"dtype"))}
function HW(c){let a,b;[a,b]=C(HX(c,2,-1));return B(Ap(B(-2,Br(B(-1,a)))),Hv(B(6.283185307179586,b)))}
function EW(c){let a,b;a=new HY();b=HZ(c);a.cd=Ce(C(D(A(b,Ia),A(b,Ib))).map((d)=>B(2,d)),1);a.ce=Ce(Y(D(Ab(D(A(b,Ic),A(b,Di))),a.cd)));a.cO=null;a.cf();return a}
const Id=(a)=>[ED(a.ce),ED(a.cd)];
const N=(a,b,c)=>(Q(a,b)?A(a,b):c);
function Ie(c){let a,b,d,e,f;a=A(c.bC,0);if(!F(c.cP))return AJ(K(a),"bool");b=G(AT(G(c.bC,2)),2);d=A(b,1);e=D(A(b,0),A(b,1));f=Bu(H(E(Cl(e),1e-09),e));return As(H(0.15,E(A(d,f),d)),S(a,A(a,f)))}
function BA(b,c,d){let a;a=new If();a.h=b;a.i=c;a.strength=d;return a}
function Ig(a,b){let c;c=D(-0.5,B(10.0,a));return BA(B(-1,b),B(b,AN(c,1)),a)}
const An=(a,b)=>((b==null)?Ca(a):AF(a,b));
function Ej(b,d,e){let c;c=d;for(let a=d;a<(d+e);a++)if((b[c]<b[a])||!(b[a]==b[a]))c=a;return c}
function Do(d,e,f){let b,c,a;b=CG(Ih,e,0);c=Ah(d,b);a=AN(c,[...C(f),0.0]);T(a,Ii,AF(E(1,At(a,1)),0.0));return B(d,Ah(G(a,AF(c,1e-300)),b.l))}
const Ij=(a)=>D(D(0.1,B(0.55,a)),B(0.35,Z(a,8)));
const HX=(a,b,c)=>[A(a,P(null,Ba(K(a),2))),A(a,P(Ba(K(a),2)))];
function Ik(d){let a,b,c;[a,b,c]=C(Cz(d,["player_wins","scale","seed"]));return EX(((a==null)?0.5:a),b,c)}
function HA(b,c){let a;a=new Il();a.cg=Im;EY(a,null,1.0986122886681098,c);a.O=b;return a}
function EX(c,b,e){let a,d;c??=0.5;a=new EZ();a.d=((b==null)?null:AR(b,"the scale"));if((a.d!=null)&&S(a.d,0))throw L(("the scale is the lead that wins three games in four, so it is above 0, not "+V(b)));a.bD=Bz(e);a.ae=0.5;d=BN();a.C=Fa();a.n=d;a.bh=0;a.V=0;a.player_wins=c;return a}
function EY(a,c,b,e){let d;c??=0.5;a.d=((b==null)?null:AR(b,"the scale"));if((a.d!=null)&&S(a.d,0))throw L(("the scale is the lead that wins three games in four, so it is above 0, not "+V(b)));a.bD=Bz(e);a.ae=0.5;d=BN();a.C=Fa();a.n=d;a.bh=0;a.V=0;a.player_wins=c}
function In(b){let a;a=EX();a.ax(b);return a}
const Dp=(a)=>H(-0.5,a.strength);
function Fb(b,c){let a;a=new Io();a.ch=b;a.fc=c;return a}
const Fc=(a,b)=>B(b,Ip(0,B(-1,a)));
function Iq(j,k,l,m,n,o,p,q,b,c,r,d,e,s,f,g,h,i){let a;i??=Dq;h??=false;g??="tanh";f??=0.0;e??=Dq;d??=0;c??=Dq;b??=1.0;a=new Ir();a.dG=j;a.by=k;a.fd=l;a.aN=m;a.ci=n;a.av=o;a.band=p;a.bi=q;a.bE=b;a.bd=c;a.gy=r;a.af=d;a.gz=e;a.ag=s;a.bF=f;a.dH=g;a.bx=h;a.cQ=i;return a}
function Is(b,h){let a,c,d,e,f,g;b=It(b);Bx(b,Iu,h);a=Fd(b);c=Fd(I(b,"actions"));T(a,"actions",Gz(N(c,"names"),N(c,"branches"),N(c,"low"),N(c,"high")));d=I(b,"band");T(a,"band",Bo(N(d,"low"),N(d,"high")));e=I(b,"band_limits");if(F(e)){f=I(b,"band_limits");g=Bo(N(f,"low"),N(f,"high"))}else{g=e}T(a,"band_limits",g);return Iq(N(a,"role"),N(a,"game"),N(a,"game_version"),N(a,"observations"),N(a,"inputs"),N(a,"actions"),N(a,"band"),N(a,"band_limits"),N(a,"lead_scale"),N(a,"spaces"),N(a,"decision_seconds"),N(a,"seed"),N(a,"training"),N(a,"lateness"),N(a,"least_sureness"),N(a,"activation"),N(a,"values_moves"),N(a,"notes"))}
const Iv=(a,b)=>((b==null)?Dr(a):Ar(B(-1,Fc(a,b))));
function Iw(){let a,b;a=new Ix();b=Y();a.aQ=Ds(Dt);a.ay=b;a.aQ.ah();a.bj=O([]);return a}
function Iy(b,c){let a;a=new Iz();a.W=b;a.fe=c;return a}
function CH(a,b){let c;a=Du(Bm(a));if(AL(a)||(!(Ag(a)||CC(a))||Al(a,"")))throw L((""+J(b)+" is named by text or a whole number, not "+J(V(a))));if(!F((Ag(a)?IA(a):H(Ad(a),1.8446744073709552e+19))))CI(null,[a,("the name of "+J(b))]);c=J(a);if(H(1000,K(c)))throw L(("the name of "+J(b)+" has more than "+J(1000)+" characters"));return c}
function IB(b,e){let a,c,d;a=1.0;for(let f of Ac([Fe,e])){[c,d]=C(f);if(F(c.cR)){b=D(b,B(d,c.cS));a=D(a,d)}}return G(b,a)}
function Ex(b,i,a){let d,e,h,c,f,g;a??=Bw;d=Dn(b,a);[e,h]=C(EO(a));c=G(E(G(E(i,B(d,a.cT)),E(1,d)),e),E(h,e));c=Aq(c,B(0.02,a.au),E(1,B(0.03,a.au)));f=E(b.skill,B(Cd,Ae(G(c,E(1,c)))));g=BQ(b,f);return[g,Ap(BQ(b,D(b.aa,Z(E(f,g),2))))]}
const Dv=(a)=>(S(A(a,0),A(a,1))?Y(a):[A(a,1),A(a,0)]);
function BP(c,b){let a;a=Ez(c,b);if(H(a,0))throw L((""+V(b)+" is not in the list"),"ValueError");return a}
const Du=(a)=>((Az(a)&&(F(CC(a))&&S(Ad(a),9007199254740992)))?AK(a):a);
function IC(d,a,c){let b,e,f,g,h;b=Aq(At(S(a,A(d,Au)),-1),1,E(K(a),1));e=A(a,E(b,1));f=A(a,b);g=A(c,-1);h=D(A(c,E(b,1)),B(G(E(d,e),E(f,e)),E(A(c,b),A(c,E(b,1)))));return X(H(d,A(a,0)),A(c,0),X(S(A(a,-1),d),g,h))}
const IA=(a)=>true;
const ID=(b,a)=>S(Ad(E(b,a)),D(1e-08,B(1e-05,Ad(a))));
function Dw(a,b){a=(Am(a)?a:Bc(a));return!BY(C(b).map((c)=>Cq(a,c)))}
function Ff(b,a){a=Bc(a);return AP(Ab(C(b).map((c)=>Q(a,c))),0)}
function BK(a){let b,c,d,e,f;b=Aj(a);if(F(b)){f=b}else{c=Am(a);if(F(c)){e=c}else{d=Ag(a);e=(F(d)?d:BE(a))}f=e}return f}
const IE=(a)=>(a!=a);
function IF(b){let a;a=(b instanceof Fg);return(F(a)?!F(b.p):a)}
function AW(b){let a;a=Az(b);return(F(a)?a:AL(b))}
function CC(a){let b,c,d;b=AW(a);if(F(b)){c=H(Ad(a),Infinity);d=(F(c)?M(BJ(a),a):c)}else{d=b}return d}
function IG(b){let a,c,d,e;a=new IH();a.e=1;a.ff=200000;e=Iw();a.g=Ds(Fh);a.az=e;a.cj=[0.0,0.0];a.aA=AJ(0,"int");[c,d]=C(Ac([...C(Bl(II))]));a.dI=Aa(Aa(O([]),Fi(1,0.6,1.0)),O(["item_precision",Bs([0.8264462809917354,44.44444444444445,16.0],1.0),"history",Bg(c,d),"slowness",Bg([0.0,0.0],0.4),"length",Bg([0.0,0.0],[2.0,0.3]),"guessing",((b==null)?Bt([0.01],1.2):Bt([An(b,0.0001)],0.001)),"slip",Bt([0.01],1.0)]));return a}
function IJ(h,i,b,c,d,e,f,g){let a;g??=IK;f??=0.0;e??=0.0;d??=0.0;c??=0.0;b??=0.0;a=new IL();a.cU=h;a.cV=i;a.b=b;a.bG=c;a.cW=d;a.dJ=e;a.fg=f;a.dK=g;return a}
const CJ=(a)=>IJ(...C([A(a,IM),A(a,IN),...C(A(a,IO)),A(a,IP)]));
function IQ(e,f){let a,b,c,d;a=new BR();b=BB();c=IG(f);d=c;a.aB=Y();a.aR=b;a.t=d;a.ah(e);if(!F(a.aB))throw L("give at least one item");return a}
const Be=(a)=>C(a).map((b)=>[b,A(a,b)]);
const CK=(a)=>a;
function By(c,d){let a;a=null;for(let b of C(d))a=((a==null)?b:(""+J(a)+J(c)+J(b)));return(F(a)?a:"")}
const Dx=(a,b,c)=>typeof a=='number'&&typeof b=='number'?(a!=0?b:0.0):(c=AO(a,b,"float"))?AM(c,(a,b)=>(a!=0?b:0.0)):Dx(U(a),U(b));
function IR(a,e,g){let f,c,d,b;f=A(a.aS,0);c=A(a.aS,1);d=As(S(A(e,1),c),H(A(c,BG(c)),c));if(S(A(e,0),A(a.bH,0))){b=X(d,g,0);T(b,M(f,A(a.bH,0)),3)}else{b=X(Ie(a),2,3);T(b,d,1)}T(b,a.bI,3);return b}
function IS(b,e){let a,c,d,f,g;a=new IT();f=K(b);a.ai=Y(b);a.e=f;c=C(b).map((h)=>((h instanceof BS)?Ak(h.u,12):6));a.bk=CL(AB(a.e),c);a.cX=G(1,A(Ai(c,"float"),a.bk));a.dL=AG(C(c).map((i)=>G(AB(i),i)));a.cY=A(BO(a.e),a.bk);a.fh=E(BO(K(a.bk)),B(Ah(a.cY,a.cY.l),a.cX));d=Ac([b,c]).map(([j,k])=>Cm(0,1,((M(k,j.u)&&(j instanceof BS))?D(k,1):2)));g=CL(AB(a.e),Y(C(d).map((l)=>K(l))));a.dM=AG(d);a.fi=g;a.dN((H(1,a.e)?IU(a.e):A(Cm(-3.6,3.6,25),Au)));a.ff=Ba(60000,a.e);a.dI=Aa(Aa(O([]),Fi(a.e,0.5,0.21)),O(["slope",Bs(B([7],a.e),0.8),"spacing",Bg(B([0.0],K(a.bk)),C(Af(a.bk)).map((m)=>((A(b,m)instanceof BS)?0.7:0.35))),"quirks",Bg(B([0.0],K(a.dM)),1.3,IV),"skew",Bs([1],0.6),"guessing",((e==null)?Bt([0.1],1.5):Bt([An(e,0.0001)],0.001)),"slip",Bt([0.015],1.2),"lapse",Bt([0.015],1.2),"sharpness",Bs([1.3],0.7)]));return a}
function IW(e,b,f){let a,c,d;a=new Fg();c=IS(b,f);d=c;a.p=e;a.ai=b;a.t=d;return a}
function EK(d,c,e){let a;a=Bn(1,0);for(let b=0;b<c.length;b++)a=DZ(a,CQ(c[b],0,e[b]));return CR(d.data,a)}
function Dn(b,a){let c;a??=Bw;c=G(D(B(a.ck,a.cl),b.bY),D(a.cl,b.b));return AN(c,0.15)}
function Dy(b,c){let a;a=new IX();a.W=b;a.ag=c;return a}
const EV=(a)=>(Q(a,"parts")?Bk(_(I(a,"parts")).map(([c,b])=>EV(b))):Bb(I(a,"shape")));
function IY(b,c){let a;if(c==null){a=Dz(b,0.0,1.0);return Ae(G(D(a,1e-12),D(E(1,a),1e-12)))}return Dz(B(G(b,c),1.0986122886681098),-1e+200,1e+200)}
function IZ(b,c,d,e){let a;a=new Bf();a.m=b;a.gA=c;a.af=d;a.X=e;a.k=O([]);a.E=O([]);a.F=O([]);return a}
const Ak=(a,b)=>((b==null)?Cb(a):AN(a,b));
const Ja=(a)=>((!F(K(a))||F(Bv(S(0,Z(Bd(Dg(a)),2)))))?1:-1);
const EN=(a)=>(Aj(a)?AG(_(a).map((b)=>EN(b))):Df(a));
function K(a){if(Aj(a))return a.length;if(a instanceof AC)return a.a[0];return(Am(a)?Gn(a):C(a).length)}
function Jb(b,c){let a;a=new Jc();a.fj=b;a.fk=c;return a}
function Jd(b,c,d){let a;a=new Je();a.W=b;a.q=c;a.fl=d;return a}
const H=(a,b,c)=>typeof a=='number'&&typeof b=='number'?a<b:(c=AO(a,b,"bool"))?AM(c,(a,b)=>+(a<b)):H(U(a),U(b));
function Jf(b){let a;a=new BS();a.bl=b;return a}
function Fj(a,d,c){let b,e;b=E(1,a);e=G(B(Z(d,a),Z(E(1,d),b)),B(Z(a,a),Z(b,b)));return D(B(Z(e,G(1,c)),Z(c,-0.5)),B(0.01,E(1,c)))}
function Jg(e,a){let c,b,f,g,h,i,d;c=As(H(0,a),H(a,1));b=A(a,AA);f=B(-1,Bk([b,E(1,b)].map((j)=>B(j,Ae(AF(j,1e-12))))));g=Ar(B(A(BC,Au),D(D(f,B(b,Ae(e))),B(E(1,b),Ae(E(1,e))))));h=Ap(G(BC,B(6.283185307179586,D(B(a,E(1,a)),G(1,B(6,BC))))));i=X(c,X(H(1,BC),h,0.001),1.0);d=X(c,X(H(1,BC),E(1.35,B(1.3,a)),0.001),0.0);d=D(d,X(c,0.0,X(H(1,BC),E(0.3,B(0.299,a)),E(0.75,B(0.5,a)))));return[B(A(i,AA),g),d]}
function Da(c,a,b,d){let e;d??=0;[a,e]=C(DA(c,a,b,d));return Fk(b,...C(C(c.P(a)).map((f)=>D(f,E(b.z,e)))))}
const Cm=(a,c,b)=>D(a,B(G(AB(b),An(E(b,1),1)),E(c,a)));
function Af(a){if(!(a instanceof AC)||!F(a.a))return BM(a);return(M(a.a.length,1)?Y(a):C(a).map((b)=>Af(b)))}
function Jh(g,e){let b,c,a,d,f;b=Fl(g);if(b instanceof Bf){[c,a,d]=Ax(Cz(e,["band","seed","player"]),3);a=Bz(a);return Fm(b,CH(((d==null)?a:d),"a player"),Ci(c))}[c,f,a]=Ax(Cz(e,["band","player_wins","seed"]),3);return Ji(b,c,a,f)}
const Ae=(a)=>a instanceof R?W(a.a,a.data.map((a)=>Math.log(a))):Math.log(a);
const DB=(a)=>G(Ae(a),2.302585092994046);
const Br=(a)=>Ae(D(1,a));
const Ip=(a,b)=>D(AF(a,b),Br(Ar(B(-1,Ad(E(a,b))))));
function Jj(a,c){let b,d;b=E(1,a);d=D(B(a,Ae(D(a,1e-300))),B(b,Ae(D(b,1e-300))));return E(E(d,B(a,Ae(c))),B(b,Br(B(-1,c))))}
const Fn=(a)=>Ae(G(D(a,0.0001),D(E(1,a),0.0001)));
function Jk(d,a,b,c){if(c!=null)a=D(a,B(1000.0,As(c,d.fm(b.cm))));return DC(a,b.aC)}
function Jl(b){let a;a=GJ(Dz(b,-10.0,10.0));return E(Ca(a,1,true),a)}
const DC=(a,b)=>((b==null)?a:X(b,a,-1000000000.0));
function Ah(b,a){let c,e,d,h,f,g,i,j;b=Ab(b);a=Ab(a);if(Al(a.y,"float32")&&(b.a.length==1))return W([a.a[1]],Gu(a.fn,b.data,a.a[1]));c=A(b.a,Cc);e=b.a[(b.a.length-1)];d=a.a[(a.a.length-1)];if(a.a.length<=2){h=Cr(b.data,a.data,1,Bb(c),e,((a.a.length==2)?d:1));if(a.a.length==2)c.push(d);return CW(W(c,h))}f=Eu(A(b.a,Fo),A(a.a,Fo));g=c[(c.length-1)];i=Ck(b,[...C(f),g,e]);j=Ck(a,[...C(f),e,d]);return W([...C(f),g,d],Cr(i,j,Bb(f),g,e,d))}
const AF=(a,b,c)=>typeof a=='number'&&typeof b=='number'?(a>b?a:b):(c=AO(a,b,"float"))?AM(c,(a,b)=>(a>b?a:b)):AF(U(a),U(b));
function Fp(g,e){let a,f,b,c,d;[a,f]=C(CY(g));b=Z(D(1,B(0.39269908169872414,e.cc)),-0.5);c=Dr(B(b,e.bA));d=B(E(f,a),c);return[D(a,d),B(B(d,E(1,c)),b)]}
const BQ=(a,b)=>At(B(a.N,b),-1,true);
function Jm(c,a,d,b){b??=1;return D(a,B(b,B(E(d,a),c)))}
function EQ(b,f,g){let c,d,a,e;c=D(A(E(b.skill,f),AA),B(A(Ap(b.aa),AA),DD));d=D(0.5,B(0.5,AT(G(c,B(2,A(Cd,Au))))));[a,e]=C(EO(g));return D(A(a,Au),B(E(e,A(a,Au)),d))}
function It(a){let f,b,c,d,g,h;b=AE();for(let e of _(Fq)){if(!F(N(a,e)))continue;Av(b,e,I(a,e))}f=b;h=O(["notes",f]);c=AE();for(let i of _(((a instanceof AY)?a.g():Be(a)))){[d,g]=Ax(i,2);if(!!Q(Fq,d))continue;Av(c,d,g)}return Aa(h,c)}
const AN=(a,b,c)=>typeof a=='number'&&typeof b=='number'?(a<b?a:b):(c=AO(a,b,"float"))?AM(c,(a,b)=>(a<b?a:b)):AN(U(a),U(b));
const Jn=()=>L(("this game has action masks, but "+V("action_mask")+" is missing: give one at every step"));
function DE(c,d,b){let a;b??=Jo;a=new Jp();a.f=c;a.cZ=d;a.dO=b;return a}
const BL=(a,b)=>(a-(b*Math.floor(a/b)));
function Dc(a,e){let b,f,c,d;c=[];for(let g of e)c.push(a.a[g]);b=c;f=Dm(a.a);d=[];for(let h of e)d.push(f[h]);return W(b,EK(a,b,d),a.y)}
const Dz=(a,b,c)=>AN(AF(a,b),c);
const Cl=(a)=>U(A(a,Bu(a)));
function Jq(c,j){let b,d,a,e,g,h;for(let k of Ac([c,Fr])){[g,h]=Ax(k,2);for(let f of _(g))if(!Az(f)&&!AW(Bm(f)))throw L(("each "+J(h)+" must be a number, not "+J(V(f))))}try{b=Ai(c,"float")}catch(i){if(Q([],AV(i))){throw L("a value is too large a number: for a sure win, give infinity")}else{throw i}}d=AK(Bu(Ad(E(b,0.5))));a=I(Bd(b),d);e=I(Fr,Ba(d,K(A(c,0))));if(IE(a))throw L(("each "+J(e)+" must be a number, not nan"));if((j==null)&&!(S(-1e-06,a)&&S(a,1.000001)))throw L(("each "+J(e)+" must be a chance in 0..1, not "+Bj(a)+": for your AI's own units, give a scale"));return b}
function Jr(b,c,d,e,f){let a;a=new Js();a.bC=b;a.cn=c;a.aS=d;a.bH=e;a.bI=f;return a}
const B=(a,b,c)=>typeof a=='number'&&typeof b=='number'?a*b:(c=AO(a,b,"float"))?AM(c,(a,b)=>a*b):Jt(a,b);
function Jt(a,b){let c;if(Aj(a)){c=[];for(let e of AI(AK(b)))for(let d of C(a))c.push(d);return c}return(Ag(a)?(F(b)?a:""):B(U(a),U(b)))}
const DF=(a)=>Cn(BD(Cn(BD(Cn(a,16),2246822507),13),3266489909),16);
function W(c,d,b){let a;b??="float";a=new AC();a.a=c;a.data=d;a.y=b;return a}
function Ju(b,a,c){let g,h,d,e,i,f;[g,h]=C(b.co);f=a.cp;d=C((F(f)?f:B([0],h))).map((j)=>D(B(0,a.aj),j));if(Az(a.aj)){e=D(Eq(b.bE,a.aj,c.h,c.i),d)}else{e=Dh(D(Eq(b.bE,a.aj,c.h,c.i),d),-1)}i=A(a.bm,$(["...",P(0,K(b.aN))]));return A(AG([i,e],-1,"float32"),$(["...",g]))}
function Ai(d,c,b){let a;b??=0;a=Ab(d);if(a==null)throw L("it must be numbers, in lists of equal lengths","ValueError");a=AQ(a,(F(c)?c:a.y));return W((F(b)?Cx(a.a,b):a.a),a.data,a.y)}
function CS(a){let b,e,c,d,f;b=A(a.T,"start");e=A(a.T,"variance");c=K(b);if(M(c,1))return AZ(A(b,0),A(e,0));d=A(Ap(A(a,"variance").l),AA);f=X(A(BO(c,"bool"),Jv),1,A(a,"correlation"));return AZ(A(A(a,"start").l,AA),B(B(d,A(d,Au)),f))}
function CV(c){let b;b=[];for(let a=0;a<c.K;a++){if(!!(c.data[a]==0))continue;b.push(a)}return AQ(Ab(b),"int")}
function CI(a,b){}
const Co=(a)=>(Ag(a)?a:a.fo);
const BT=(a)=>Ac([AI(K(a)),a]);
function AI(a,c){let b;if(c==null)return AI(0,a);b=[];while(true){if(!(a<c))break;b.push(a);a=(a+1)}return b}
function HG(b,i){let a,c,d,g,e,f,h;a=Ch(b);c=B(1e-12,An(a.Q,a.ab));e=a.Q;h=(F(e)?e:c);f=a.ab;b=[h,(F(f)?f:c)];d=Ch(b,null,true);g=a.G(Aw(i,"the state's difficulty",0,1));return Aa(d.aT(),O(["difficulty",d.s(An(g,Ak(b)),"the state's difficulty")]))}
const Bq=(a,b)=>BZ(a,1,b);
const BM=(a)=>((a instanceof AC)?CX(a,0):a);
function Fl(c){let a;a=Jw.bJ(c,"this model");Bx(a,Jx,"this model");try{if(Q(a,"policy"))return GF(I(a,"name"),Jy(I(a,"policy"),"this model"),true);return Jz(I(a,"population"))}catch(b){if(Q(["KeyError"],AV(b))){throw L(("this model is damaged: it lacks "+J(Cp(b))))}else{throw b}}}
function Fs(c,g,b,h){let a,d,e,f;a=new JA();d=Bz(b);e=d;a.O=c;a.A=c.q;b=e;f=EW([b]);a.R=Hz(c,g,h,b);a.da=f;a.bK=null;a.bn=a.A.av.db;return a}
function Ji(a,b,e,c){let d;d=Fs(a,b,e,c);if((b!=null)||(c!=null))DG(a);return d}
function JB(c,b){let a,d,e,f;Ft.bJ(b,"this state");a=Fs(c);d=c.q.av.db;a.R.cq(I(b,"dials"));a.bK=((I(b,"last_lead")==null)?null:AR(I(b,"last_lead"),"the state's last lead"));a.bn=Ai(_(I(b,"last_action")).map((g)=>AR(g,"the state's last action")));if(!M(a.bn.a,d.a))throw L("the last action in this state is not one of its game's");[e,f]=Ax(I(b,"generator"),2);JC(a.da,e,f);return a}
const JD=(a,b,c)=>AZ(...C(Ac([CS(a),b]).map((d)=>X(c,...C(d)))));
const CM=(a)=>B(10000.0,a.bE);
const CN=(a,b)=>B(A(Ab(a),Au),b);
function CO(b,c,d,e){let a;a=new JE();a.cS=b;a.cR=c;a.dP=d;a.dQ=e;return a}
function JF(){let a;a=new JG();a.k=B([0.0],5);return a}
const Fu=(a)=>CK(HC(CK(a)));
function AU(d,b,e,f){let a;try{a=EC(EE(CK(d),b))}catch(c){if(Q(["InputError","ValueError"],AV(c))){a=null}else{throw c}}if((a==null)||(!Q([null,K(a)],e)||!F(Bv(H(Ad(Fv(a,Co(b))),10000000000000.0)))))throw L(("the stored "+J(f)+" are cut off or damaged"));return a}
function Cx(c,f){let a,d,e;a=(f-c.length);if(a<=0){e=c}else{d=[];for(let b=0;b<f;b++)d.push(((b<a)?1:c[(b-a)]));e=d}return e}
function DH(b,c,d,e,f,g,h,i,j){let a;j??=JH;i??=0.0;h??=0.0;g??=0.0;f??=0.0;e??=0.0;d??=0.0;c??=0.0;b??=0.0;a=new JI();a.U=b;a.b=c;a.cr=d;a.dc=e;a.dd=f;a.cs=g;a.bB=h;a.de=i;a.df=j;return a}
function AO(a,b,c){let d,g,e,f;if(a instanceof AC){if(Az(b))return[W(a.a,null,c),a.data,Bn(a.data.length,b)];f=(b instanceof AC);if(f){e=(b.a.length==1);if(e){g=a.data.length;e=((b.a[0]==g)&&(g==a.a[(a.a.length-1)]))}f=e}if(f)return[W(a.a,null,c),a.data,b.data]}else{if(!(b instanceof AC)){return null}else{if(Az(a))return[W(b.a,null,c),Bn(b.data.length,a),b.data]}}a=Ab(a);b=Ab(b);d=Eu(a.a,b.a);return[W(d,null,c),Ck(a,d),Ck(b,d)]}
const HV=(a)=>AI(1,a.length).map((b)=>[A(a,E(b,1)),A(a,b)]);
function JJ(b){let a,c,d,e,f;a=new JK();c=Af(Dk([0,...C(C(Bl(b)).map((h)=>K(h.bg)))]));d=AE();for(let i of BT(b)){[e,f]=C(i);Av(d,f,[P(...C(A(c,P(e,D(e,2))))),A(b,f).dR])}a.fp=d;a.bL=AG(C(Bl(b)).map((j)=>j.bg));a.fq=AG(C(Bl(b)).map((g)=>GS(g.dS,K(g.bg))));a.fr=JL([AJ(A(c,-1)),B(0.0001,BO(A(c,-1)))]);a.dT(AJ(A(c,-1)));return a}
function Bg(c,d,b){let a;b??=JM;a=new JN();a.bg=c;a.dS=d;a.dR=b;return a}
function Fw(b,c){let a;a=Dk(Ar(E(b,Ca(b,-1,true))),-1);return At(S(A(a,Fx),B(c,A(a,Fy))),-1,true)}
const Bm=(a)=>a;
function JO(b,c,d,e,f,g,h,i,j,k,l,m,n,o){let a;a=new JP();a.f=b;a.b=c;a.Z=d;a.ad=e;a.U=f;a.v=g;a.aq=h;a.fs=i;a.ct=j;a.bw=k;a.bR=l;a.aK=m;a.cG=n;a.cH=o;return a}
function JQ(a,d){let b,c,e,f;b=D(d,B(d,d));c=D(b,7);e=D(c,4);f=[A(a,P(null,b)),...C(A(a,P(b,c))),A(a,P(c,e)),A(a,P(e,-4)),...C(A(a,Fz))];return JO(...C(f))}
const FA=(a)=>G(E(1,Ei(a)),2);
function JR(a){let b;b=[D(a,B(a,a))];return DI(Aa(Aa(Aa(O(["belief",b,"counts",[2]]),Bc(["surprise","clock","at","dated","slot"],[])),O(["odds",[4],"earlier_belief",b,"earlier_counts",[2]])),Bc(["earlier_clock","earlier_at","trim","aim","may_fall","may_rise"],[])))}
function JS(b,c,d,e){let a;a=new JT();a.q=b;a.ft=c;a.fu=d;a.fv=e;return a}
function GI(d,c,e,f){let a,b,g;e??=false;a=new DJ();b=c.q;b.dg(d,"opponent");CU(a,d,b);a.aD=c;a.dU=e;a.H=(F(f)?f:DK(c));if(b.ag!=null){g=Dy(DL(a.H,b.bF),b.ag);a.H=DM(g,CM(b))}return a}
function JU(b,d,c,e,f){let a,g;e??=false;a=c.q;a.dg(d,"opponent");CU(b,d,a);b.aD=c;b.dU=e;b.H=(F(f)?f:DK(c));if(a.ag!=null){g=Dy(DL(b.H,a.bF),a.ag);b.H=DM(g,CM(a))}}
function Jy(a,f){let b,e,c,g,d,h,i;b=Is(I(a,"header"),f);e=[];c=K(b.ci);g=(F(I(a,"moments"))?AD(AU(I(a,"moments"),"float32",B(2,c),"weights"),[2,-1]):null);for(let j of Ac([I(a,"weights"),I(a,"biases")])){[h,i]=Ax(j,2);d=AU(i,"float32",null,"weights");e.push([AD(AU(h,"float32",B(c,K(d)),"weights"),[c,K(d)]),d]);c=K(d)}if(!M(c,B(K(b.av.p),D(1,b.bx)))||!Q(ER,b.dH))throw L((""+J(f)+" is damaged: its network does not match its header"));return JS(b,e,AU(I(a,"log_std"),"float32",null,"weights"),g)}
const JV=(a)=>AT(a);
function Bh(a,b,d){let c;if(Aj(a))return Gs(a);c=N(a,b,d);Ea(a,b);return c}
function Fm(b,c,d){let a;a=new JW();a.J="population";a.ak=b;a.aE=c;a.B=d;return a}
function Ez(b,c){for(let a=0;a<b.length;a++)if(Al(b[a],c)||(!Ag(c)&&Cu(b[a],c)))return a;return-1}
function FB(b,c,g){let e,a,d,h,f;if(!Am(b)||!F(b))throw L(("the values must be a dict from each legal move to a number, not "+J(V(b))));e=[Y(Bl(b))];if(c!=null){if(!Am(c)||!FC(c,b))throw L("the shallow values must be a dict of the same moves as the values");e.push(_(b).map((i)=>I(c,i)))}a=IY(Jq(e,g),g);d=JX(a);h=[Cl(A(d,0)),Cl(A(d,1))];f=X(M(A(a,0),Cl(A(a,0))),A(a,-1),-Infinity);return Jr(a,Jl(a),d,h,M(f,Cl(f)))}
const Z=(a,b,c)=>typeof a=='number'&&typeof b=='number'?Math.pow(a,b):(c=AO(a,b,"float"))?AM(c,(a,b)=>Math.pow(a,b)):Z(U(a),U(b));
function GO(b){let a,c,d;b??=Bw;a=AJ(30);c=AJ(1);d=D(b.dh,B(Cd,0.8472978603872037));return Cw(Ab(Et),d,a,D(a,Z(b.al,2)),a,D(a,Z(b.bz,2)),...C(B([c],3)))}
const Fi=(a,c,b)=>O(["start",Bg(B([c],a),b),"variance",Bs(B([Z(b,2)],a),1.0),"correlation",Bt(B([0.4],H(1,a)),1.2),"trend",Bg(B([0.0],5),B(0.3,b)),"wander",Bs([0.0016,0.0016],1.6),"alarm",Bs([0.05],1.0),"absence",Bs([432000],1.2),"rust",Bg([0.9],0.6)]);
function Bb(b){let a;a=1;for(let c of b)a=(a*c);return a}
function JY(a,b,c){T(a,b,c)}
const FD=(a,b)=>((a>b)?b:((a>=0)?a:(((a+b)>0)?(a+b):0)));
const JZ=(a)=>B(0.1,FE(a));
function Ka(b,e){let c,a,d;c=Er(b);if(c==null)throw L(("a scale is two numbers, the easiest and the hardest, not "+V(b)));a=Kb(AR(A(c,0),"the scale's easiest end"),AR(A(c,1),"the scale's hardest end"),e);if(F(e)&&S(Ak(a.Q,a.ab),0))throw L(("a logarithmic scale needs two ends above 0, not "+V(b)));d=a.u;if(!(H(0,d)&&H(d,Infinity)))throw L(("a scale's ends must differ, by a finite amount, unlike "+V(b)));return a}
function CZ(a){if(F(Kc.dV(a.z)))return 1.0;return An(Ak(G(a.z,0.2),G(E(1,a.z),0.15000000000000002)),0.001)}
const Bd=(a)=>AD(a,[-1]);
function Fa(){let a;a=new Kd();a.am=0.0;a.bM=null;a.an=0.0;a.Y=AJ(22);a.P=[3.0,3.0];a.aF=[0.0,0.0,0.0];a.aG=B([0.0],3);a.aH=B([0.0],3);a.ao=[0.0,0.0];return a}
function DI(c,d){let a,e,b;d??="<f8";a=new Ke();a.fo=(Al(d,"<f4")?"float32":"float");a.aO=0;a.dW=O([]);for(let f of C(((c instanceof AY)?c.g():Be(c)))){[e,b]=C(f);T(a.dW,e,(F(b)?P(a.aO,D(a.aO,A(b,0))):a.aO));a.aO=D(a.aO,Bb(b))}return a}
function Ds(b){let a;a=new Kf();a.aI=0;a.dX(AJ(8,b));return a}
function El(b,c,d){let a;a=A(b.a,Cc);if(F(d))a.push(1);return CW(W(a,c))}
function CL(d,e){let a,b,c;a=[];for(let f of Ac([d,e])){[b,c]=C(f);for(let g of AI(c))a.push(b)}return Ab(a)}
function Kg(a,b){if(Am(a))throw L((""+J(b)+" must be a list, not a dict, whose values would be lost: give list(...) of its keys"))}
function BU(a,b){if(BY(C(b).map((c)=>AH(H(Ab(c),0)))))throw L(("the "+J(a)+" in this state are damaged"))}
function Kh(b,a){if(!F(FF.dV(a.z)))throw L((""+J(b)+" cannot hold the band "+J(a)+", whose middle is outside "+J(FF)+": use auto, elo, or staircase with no up or down"))}
function Ki(a,d,e){let b,c;b=["player","item","trials","traces"].map((f)=>A(a,f));c=[E(E(d,1),A(a,"player")),E(E(e,1),A(a,"item"))];BU("players' histories",[...C(b),A(A(a,"sums"),$([P(),[0,3]])),...C(c)])}
function AD(f,a){let b,c,d;b=Ab(f);a=(Aj(a[0])?a[0]:a);c=(-1*Bb(a));d=[];for(let e of a)d.push(((e>=0)?e:((c>0)?Math.floor(b.K/c):0)));return W(d,b.data,b.y)}
const Kj=(a,b)=>Kk(Kl,HF(a),b);
function Km(c,d){let a,b;a=I(c,"format");if(Al(a,"evenmatch-controller"))return Kn(FG.bJ(c,"this state"));if(Al(a,"evenmatch-handicap"))return In(c);if(!Q(["evenmatch-opponent","evenmatch-player"],a))throw L(("a kit opens the save of a controller, a handicap, a rival or a player, not "+V(a)));if(d==null)throw L("this save holds the player alone: give restore the model too");b=Fl(d);if(!M((b instanceof Bf),M(a,"evenmatch-player")))throw L("of this save and this model, one is a rival's and the other a population's");if(b instanceof Bf)return Fm(b,...C(Ko(c,b)));return JB(b,c)}
function Kn(a){let b,d,c,e,f,g,h;b=I(a,"controller");if(!Q(["bayes-1","staircase"],b))throw Cf("controller in this state,",b,["bayes-1","staircase"],", which are those of a kit");d=Ch(N(a,"scale"),N(a,"levels"),N(a,"log"));c=CA(Ci(I(a,"band")),Bz(I(a,"seed")),d);if(Al(b,"bayes-1"))return DN(Cv(c),a);[e,f,g,h]=Ax(_(Dj).map((i)=>I(I(a,"settings"),i)),4);return DN(EB(c,e,f,g,h),a)}
function DN(a,b){a.ax(b);return a}
function JC(a,c,d){let b;b=ES(d);a.ce=ES(c);a.cd=b}
function Kp(d,a){let b,c;b=Aw(I(a,"aim"),"an aim",0,1);c=d.m.s(I(a,"difficulty"));return Em(b,I(a,"at"),c,N(a,"dated",false))}
function Kq(a,b){try{if(!(a.m instanceof BR))return DN(Cv(CA(Ci(I(b,"band")),a.af,A(a.m.ai,0))),b)}catch(c){if(Q(["KeyError","TypeError"],AV(c))){}else{throw c}}throw L("a player's first controller in this state is damaged")}
const IU=(a)=>AJ([B(2,D(16,B(8,a))),a]);
const BV=(a)=>AK(BJ(a));
const Kr=(a)=>B(-1,BV(B(-1,a)));
function DO(b,c){let a;a=B(b,Z(10,c));return(H(Ad(a),Infinity)?G(BJ(D(a,0.5)),Z(10,c)):b)}
function Ks(a){let b,d,e,c,f;f=a.bE;c=a.bi;b=f;[d,e]=C((F(c)?c:a.band));return Ak(An(G(E(e,d),4),b),B(1.5,b))}
const Kt=(a)=>Ab([C(a).map((b)=>U(b))]);
function Ku(d,b){let c,a;c=B(d,D(A(b,5),1e-12));if(S(c,0))return 21;a=AK(Bu(H(b,c)));if(M(a,0))return 0;return U(E(a,G(E(c,A(b,a)),E(A(b,E(a,1)),A(b,a)))))}
function Kv(a){let b,d;d=A(a.a,1);a=D(a,0.0);b=d;for(let c of AI(b,a.K))Ec(a.data,c,An(a.data[E(c,b)],a.data[c]));return a}
function EU(d,b){let a;a=((b==null)?[]:[b]);for(let c of C(d))a.push((F(a)?D(A(a,-1),c):c));return a}
function Cu(a,b){let c,d,e;if(Aj(a)&&Aj(b)){c=M(a.length,b.length);return(F(c)?Ct(AI(a.length).map((g)=>M(A(a,g),A(b,g)))):c)}if(Am(a)&&Am(b)){d=M(K(a),K(b));return(F(d)?Ct(C(a).map((f)=>{e=Cq(b,f);return(F(e)?M(A(a,f),A(b,f)):e)})):d)}if(BE(a)&&BE(b))return Cu(C(a),C(b));return((AW(a)&&AW(b))?M(U(a),U(b)):Al(a,b))}
function FC(b,c){let a;a=M(K(b),K(c));return(F(a)?Ct(C(c).map((d)=>Q(b,d))):a)}
function Kw(b,c,f,g){let a,d,e,h;if(c.bN==null){a=g.c(b.dY);d=null}else{a=g.c(D(b.dY,1));h=H(A(a,Fy),c.bN);a=A(a,Fx);d=h}if(F(b.I))return b.fw(Jk(b,c.S,f,d),a);e=b.fx(D(c.S,B(c.al,HW(a))));return((d==null)?e:X(d,f.cm,e))}
function Kx(d,e,f,g,h,i,b,c){let a;c??="";b??=Ky;a=new Kz();a.j=d;a.band=e;a.di=f;a.fy=g;a.E=h;a.F=i;a.g=b;a.fz=c;return a}
function KA(a,c,j){let h,d,e,i,f,g,b;h=N(a.k,c,0);d=N(a.E,c);e=N(a.F,c);i=CG(a.X.k.x,[h]);T(i,"slot",0);f=O(["player",c,"band",[...C(j)],"units",FH(a),"record",Fu(i)]);g=a.m;if(g instanceof BR){b=g.t.fA(h);T(f,"items",C(A(b,"item")).map((k)=>A(g.aB,AK(k))));T(b,"item",AB(K(b)));T(f,"histories",Fu(b))}return FI.cu(Aa(f,O(["asked",(F(d)?KB(a,d):d),"first",(F(e)?e.state():e)])))}
function Ko(l,a){let c,b,e,d,i,f,g,j,k,h;c=FI.bJ(l,"this state");Bx(c,KC,"this save");b=Kx(N(c,"player"),N(c,"band"),N(c,"record"),N(c,"units"),N(c,"asked"),N(c,"first"),N(c,"items"),N(c,"histories"));e=a.X;if(!M(b.fy,FH(a)))throw L("this save is from a game with other difficulties");d=CH(b.j,"a player");i=Ci(b.band);f=AU(b.di,e.k.x.y,1,"beliefs");e.fB(f);g=AU(b.fz,Dt,null,"histories");Ki(g,1,K(b.g));T(g,"item",I(Ai(Y(_(b.g).map((m)=>a.m.s(m)))),AQ(I(g,"item"),"int")));j=(F(b.E)?O([d,Kp(a,b.E)]):O([]));k=(F(b.F)?O([d,Kq(a,b.F)]):O([]));Bh(a.F,d);Bh(a.E,d);if(F(A(I(f,"counts"),CP))){h=((a instanceof Bf)?a.D(d):BP(a,d));T(f,"slot",I(I(e.k.x,"slot"),h));T(e.k.x,h,A(f,0));e.t.aU(h);e.t.dZ(h,CK(g))}else{a.fC(d)}a.E=Aa(a.E,j);a.F=Aa(a.F,k);return[d,i]}
function Es(a,b){a.B=b.band;a.bD=b.af;a.d=b.fD;a.cv=0;a.M=((b.aM==null)?0.5:b.aM);a.bO=[];a.aJ=0;a.dA=(F(a.bV)?CZ(b.band):1.0);a.ap=0.0}
function Ch(d,b,c){let a;if((c!=null)&&!AL(Bm(c)))throw L(("log is True or False, not "+V(c)));if(b==null)return Ka(((d==null)?[0,1]:d),F(c));if(d!=null)throw L("give either a scale or levels, not both");if((Ag(b)||Am(b))||!BK(b))throw L(("levels are a list of names or numbers, easiest first, not "+V(b)));a=Y(_(b).map((f)=>Bm(f)));for(let e of _(a))if(!Ag(e))AR(e,"a level that is not text");if(H(K(a),2)||H(K(Bc(a)),K(a)))throw L(("give at least two levels, and each of them once, not "+V(Y(a))));return Jf(a)}
function Kb(b,c,d){let a;d??=false;c??=1.0;b??=0.0;a=new BW();a.Q=b;a.ab=c;a.cw=d;return a}
const Ci=(a)=>((a==null)?KD:De(a).ea(Bo(0,1),"since scores do"));
function FJ(b,c,d){let a;a=CB(b);return CD(b,E(c,a),G(1,B(d,D(B(a,E(1,a)),0.005))))}
function Fk(a,b,c){if((b!=null)&&H(Bp(b,...C(a)),0))return"easiest";return(((c!=null)&&H(0,Bp(c,...C(a))))?"hardest":null)}
function FK(b,c,d,e){let a;e??=0.0;d??=0.0;c??=1.5;b??=0.3;a=new KE();a.eb=b;a.dj=c;a.ec=d;a.bG=e;return a}
const KF=(a,b,c)=>Cy(S(a,b));
function HZ(j){let d,h,a,i,e,f;d=Fb(1135663077,2468251765);h=Fb(2337405405,1492356589);e=[];for(let k of A([...C(j),0,0,0],Di))e.push(d.of(k));a=e;for(let c=0;c<4;c++){for(let b=0;b<4;b++){if(!(b==c)){i=(BD(3389127133,a[b])-BD(1232336661,d.of(a[c])));Cs(a,b,Cn(((i+4294967296)%4294967296),16))}}}f=[];for(let g=0;g<8;g++)for(let l of Ce([h.of(a[(g%4)]),0]))f.push(l);return f}
const Bz=(a)=>((a==null)?HS():AS(a,"the seed",0,4294967295));
function DP(b,a,g){let d,j,h,e,c,f;if((b.a.length==1)&&((a instanceof Db)&&(Ag(a.bU[0])&&(a.bU[1]!=null))))return Eg(a.bU[1],b.a[0],1,g);if((a instanceof AC)&&(a.a.length>1))return DP(Bd(b),Bd(a),g);if(Ag(a))a=$(["...",DX(b.y.dW,a)]);d=((a instanceof Db)?a.bU:[a]);j=Dm(b.a);h=Bn(1,0);e=0;c=j.length;for(let k of d)c=(c-(((k==null)||Ag(k))?0:1));for(let i=0;i<(d.length+1);i++){f=((i<d.length)?d[i]:"...");if(f==null){g.push(1);continue}for(let l=0;l<(Ag(f)?c:1);l++){h=DZ(h,Eg(f,b.a[e],j[e],g));e=(e+1)}c=(Ag(f)?0:c)}return h}
function T(a,b,c){if(Am(a)){Av(a,b,c)}else{if(Aj(a)){Cs(a,(H(b,0)?D(b,a.length):b),c)}else{a.fE(b,c)}}}
function KG(a,b,c){Av(a,b,N(a,b,c));return A(a,b)}
function CA(b,c,d,e){let a;a=new KH();a.band=b;a.af=c;a.fD=d;a.aM=e;return a}
const KI=(a)=>Ab(a).a;
const Bt=(b,c)=>Bg(C(b).map((a)=>Ae(G(a,E(1,a)))),c,KJ);
function V(a){let b;if(Az(a))return Gr(a);if((a==null)||AL(a))return((a==null)?"null":(F(a)?"true":"false"));if(Ag(a)){b=("'"+J(a)+"'")}else{if(Aj(a)){b=("["+J(By(", ",C(A(a,DQ)).map((d)=>V(d))))+"]")}else{if(Am(a)){b=("{"+J(By(", ",C(A(C(a),DQ)).map((c)=>(""+V(c)+": "+V(A(a,c))))))+"}")}else{b=(BE(a)?a.ed():"an object")}}}return(S(K(b),80)?b:(""+J(By("",A(C(b),DQ)))+"..."))}
const Dr=(a)=>D(0.5,B(0.5,AT(G(a,2))));
const Ei=(a)=>E(H(0,a),H(a,0));
const Hl=(a)=>a instanceof R?W(a.a,a.data.map((a)=>Math.fround(a))):Math.fround(a);
const FE=(a)=>G(E(Ar(a),Ar(B(-1,a))),2);
function FL(b,c,d,e,f,g){let a;a=new KK();a.o=b;a.f=c;a.dk=d;a.j=e;a.D=f;a.aV=g;return a}
function Bj(a){let b;b=Ad(a);return V(((H(1e-15,b)&&H(b,1000000000000000.0))?DO(a,E(5,BV(DB(Ad(a))))):a))}
const Bs=(a,b)=>Bg(C(a).map((c)=>Ae(c)),b,KL);
function AZ(b,c){let a;a=new KM();a.ac=b;a.w=c;return a}
function KN(a){let b,c;if(M(K(a),2))return AZ(...C(a));b=KO(K(a));c=AD(Ai(a),[K(a),...C(En(A(a,0)).a)]);return AZ(A(c,P(null,b)),AD(A(c,P(b)),[b,b,...C(A(c.a,Cg))]))}
function Ee(a,b){if(M(A(a.a,-1),1))return AZ(AX(A(a.l,0)),AX(A(b.l,CP)));return AZ(a.l,b.l)}
function P(b,c){let a;a=new Eh();a.aM=b;a.ee=c;return a}
function FM(a,d,b){let c;if(Ag(a)||!BK(a))throw L((""+J(d)+" must be a list, not "+J(V(a))));c=Y(EM(a,D(b,1)));if(H(b,K(c)))throw L((""+J(d)+" may number at most "+J(b)));return Y(_(c).map((e)=>Bm(e)))}
const Ap=(a)=>a instanceof R?W(a.a,a.data.map((a)=>Math.sqrt(a))):Math.sqrt(a);
function EB(h,f,c,b,d){let a,e;d??=true;a=new KP();a.dz=Dj;a.cI=true;a.bV=false;a.J="staircase";e=(Al(c,b)&&(b==null));a.bV=e;a.cI=e;Es(a,h);if(!(Al(c,b)&&(b==null)))[c,b]=Ax([["up",c],["down",b]].map(([i,g])=>AS(((g==null)?1:g),i,1,1000)),2);if(!AL(d))throw L("initial_rule is True or False");a.cx=c;a.ef=b;a.eg=d;a.dl=((f==null)?a.fF():Hn(f));a.bo=0;a.cy=0;a.aW=0;return a}
const KQ=(a)=>Aa(FG.cu(a),O(["version",((Q(a,"log")||Q(a,"population"))?2:1)]));
const KR=(b,a)=>((a==null)?b:Aq(G(E(b,A(a,0)),Ap(D(A(a,1),1e-08))),-10,10));
const FN=(a)=>BB(Ac([KS,a]));
function Kk(b,c,d){try{return b.c(c,d)}catch(a){if(Q(["InputError"],AV(a))){throw a}else{if(Q(["KeyError"],AV(a))){throw L(("this is not a whole state: it lacks "+J(Cp(a))))}else{if(Q(["InputError","ValueError","TypeError"],AV(a))){throw L("this state is damaged: give the dict that state() returned")}else{throw a}}}}}
function DA(h,a,b,f){let c,g,d,e;f??=0;if(M(CZ(b),1))return[a,b.z];c=Ak(An(b.z,0.2),0.9);g=D(D(E(Fn(c),Fn(b.z)),B(a.j.bR,M(a.j.aK,b.z))),f);d=a.f.r();d.ac=D(a.f.ac,G(g,h.eh(a.o)));e=a.r();e.f=d;return[e,c]}
const Cn=(a,b)=>BF(a,Math.floor(a/(2**b)));
function DM(b,c){let a;a=new KT();a.W=b;a.fG=c;return a}
const KB=(b,a)=>O(["aim",a.aK,"at",a.v,"difficulty",b.m.G(a.s),"dated",a.aq]);
function KU(a,e){let b,f,c;if(Q(a,"items"))return IQ(I(a,"items"),e);b=N(a,"knobs",[a]);c=K(b);if(!(S(1,c)&&S(c,8)))throw L(("a game has 1 to "+J(8)+" knobs"));f=_(b).map((d)=>Ch(N(d,"scale"),N(d,"levels"),N(d,"log")));return IW(_(N(a,"knobs",[])).map((g)=>I(g,"name")),f,e)}
const FO=(a,b)=>Aq(D(X(H(0,B(a,b)),a,0),b),-3,3);
const FP=(a)=>Aq(E(0.5,EI(a,CF)),0.0,1.0);
function Dm(a){let d,c,e;e=[];for(let f of a)e.push(0);d=e;c=1;for(let b=1;b<(a.length+1);b++){Cs(d,(a.length-b),((a[(a.length-b)]==1)?0:c));c=(c*a[(a.length-b)])}return d}
const E=(a,b,c)=>typeof a=='number'&&typeof b=='number'?a-b:(c=AO(a,b,"float"))?AM(c,(a,b)=>a-b):E(U(a),U(b));
const KV=(a,b)=>D(B(0.8,a),B(1.6,AT(G(b,2.4))));
const KW=(a)=>B(a,D(0.5,B(0.5,AT(G(a,2)))));
function KX(a,d){let c,b;c=As(As(M(a.Z,1),H(1,a.b)),M(a.fH,E(a.b,1)));b=As(c,H(d,E(a.v,3600)));if(F(AH(b)))a.bS=Ac([a.bw,a.bS]).map((e)=>X(b,...C(e)))}
function CG(a,b,c){c??=0;return A(a,b)}
const AT=(a)=>a instanceof R?W(a.a,a.data.map((a)=>Math.tanh(a))):Math.tanh(a);
function FQ(a){let b,c;b=Ar(B(KY,B(-1,A(Ap(a.cn),Au))));b=B(b,G((F(a.cP)?KZ:1),At(b,-1,true)));c=AJ([22,K(a.bI)]);T(c,La,At(b,0));T(c,21,G(a.bI,Cy(a.bI)));return c}
function Lb(a){}
function FR(c,b,d){let a;b??=0.0;a=new Lc();a.S=c;a.al=b;a.bN=d;return a}
function Jz(a){let c,b,d;c=Ho(I(a,"chance"));b=KU(I(a,"units"),c);d=Ld(b.t,JJ(b.t.dI));d.cz(a);b.t.dm(a);return IZ(b,c,Bz(I(a,"seed")),d)}
function Le(a,b){let c;c=As(H(0,a.aq),H(a.v,1000000000.0));return X(M(b,b),b,X(c,a.v,B(Ba(DY(),3600),3600)))}
function FS(f,g,h,b,c,d,i,j,k,e){let a;e??=BX;d??=true;c??=false;b??=false;a=new Lf();a.bm=f;a.aj=g;a.aC=h;a.ei=b;a.ej=c;a.ek=d;a.el=i;a.cm=j;a.af=k;a.cp=e;return a}
const BD=(a,b)=>(((((Math.floor(a/65536)*b)%65536)*65536)+((a%65536)*b))%4294967296);
function BB(b){let a;a=AE();for(let c of C(((b==null)?[]:b)))Av(a,A(c,0),A(c,1));return a}
function U(a){if(Az(a))return(1.0*a);return(BE(a)?U(BM(a)):(F(a)?1.0:0.0))}
const AK=(a)=>Eb(U(a));
const Y=(a)=>((a==null)?[]:C(a).map((b)=>b));
const J=(a)=>(Ag(a)?a:V(a));
function Bk(b){let a;a=0;for(let c of C(b))a=D(a,c);return a}
function Ld(b,e){let a,c,d;a=new Lg();a.t=b;a.cA=e;c=Y();a.k=Ds(JR(b.e));a.ay=c;a.k.ah();d=FK();a.dn=JF();a.bp=d;a.b=0.0;return a}
function GH(c,g,f){let b,a,d,e;f??=false;b=new Lh();JU(b,c,g,f);a=b.q;if(Al(a.by,"fight")||!F(CI(null,[a])))a.fI(c,"fight",1);Bx(a.cQ,Li,("the policy "+J(c)));d=N(a.cQ,"exchanges");if(F(d)){if(BY(C(d).map((h)=>!Q(a.aN,h))))throw L(("the policy "+J(c)+" is damaged: its exchanges are not among its observations"));b.H=Jd(b.H,a,d)}e=N(a.cQ,"held_back");if(F(e))b.H=Iy(b.H,Ff(Lj,e));return b}
function Lk(b,c,d){let a;a=C(Ll).map((e)=>E(1,Ar(G(B(-1,c),e))));a=D(a,C(Lm).map((f)=>E(1,Ar(G(B(-1,d),f)))));return b.em("trend",a)}
function FT(b,c,d,e,f,g,h){let a;a=new Ln();a.j=b;a.aw=c;a.aX=d;a.dp=e;a.v=f;a.aY=g;a.N=h;return a}
function F(a){let b,c,d;if(AL(a))return a;if(Az(a))return(a!=0);if(a instanceof AC)return F(BM(a));b=(a!=null);if(F(b)){c=!(Aj(a)||(Am(a)||Ag(a)));d=(F(c)?c:(K(a)>0))}else{d=b}return d}
function FU(b,c,d,e,f,g,h,i,j,k){let a;k??=1.0;j??=0.096;i??=0.22;h??=5.9;g??=0.024;f??=0.0085;e??=0.035;d??=0.0037;c??=0.21;b??=0.48;a=new Lo();a.dh=b;a.al=c;a.bz=d;a.cJ=e;a.bZ=f;a.ck=g;a.cl=h;a.cT=i;a.cK=j;a.au=k;return a}
function GN(b){let a;a=Bw.r();a.au=b;a.ck=B(0.024,b);a.bz=B(0.0037,b);a.bZ=B(0.0085,b);return a}
const Er=(a)=>((Aj(a)&&M(K(a),2))?a:null);
function AP(b,c){let a;a=M(b,c);return(AL(a)?!F(a):M(a,0))}
function Lp(c,d,e){let b,a;b=DF(((c+DF(d))%4294967296));a=[];for(let f of e)a.push((Math.floor(DF(BF(b,BD(f,2654435769)))/256)/16777216));return a}
const FH=(a)=>((a.m instanceof BR)?null:a.m.aT());
function DR(a){let b;if(a==null)return NaN;if(AL(a)||!AW(Bm(a)))throw L(("at is a datetime or Unix seconds, not "+V(a)));b=a;return Aw(b,"at, in Unix seconds and not milliseconds,",-100000000000.0,100000000000.0)}
function Cf(f,c,g,d){let a,b,e;d??="";a=Y(g);b=CI(1,[J(c),a]);e=(F(b)?(" (did you mean "+V(A(b,0))+"?)"):"");return L(("unknown "+J(f)+" "+V(c)+J(e)+": choose from "+J(By(", ",a))+J(d)))}
function Ax(c,b){let a;a=_(c);if(!(a.length==b))throw L((""+J(b)+" values were expected, not "+J(a.length)),"ValueError");return a}
function DL(c,b){let a;b??=0.0;a=new Lq();a.W=c;a.bF=b;return a}
function DK(b){let a;a=new Lr();a.aD=b;return a}
function Ls(a,r,m,d){let i,e,b,n,j,f,c,g,h,o,k,p,l,q;d??=Bw;i=Ap(a.aa);e=Dn(a,d);b=EQ(a,r,d);[n,j]=C(Jg(b,m));f=B(D(B(E(1,A(e,AA)),n),A(B(e,j),AA)),CE);c=At(f,-1);g=G(Ah(f,DD),c);h=E(1,AF(E(G(Ah(f,Z(DD,2)),c),Z(g,2)),0.03));o=Ah(b,CE);k=BQ(a,o);p=E(BQ(a,Ah(D(Z(b,2),G(B(b,E(1,b)),A(BC,Au))),CE)),Z(k,2));l=BQ(a,c);q=Cw(G(B(a.N,c),l),D(a.skill,B(g,i)),D(a.bc,G(B(g,a.w),i)),B(a.aa,E(1,h)),B(a.w,E(1,h)),E(a.at,G(B(h,Z(a.w,2)),a.aa)),D(B(0.98,a.bY),G(BQ(a,B(e,j)),l)),D(B(0.98,a.b),1),D(B(0.7,a.ad),B(0.3,Aq(G(E(m,k),Ap(p)),-2,2))));return GR(q,d)}
function EJ(a,b){for(let c of C(b))Av(a,c,A(b,c));return a}
function JX(d){let c,a,b;c=B(A(d,Au),Lt);a=A(c,0);b=A(c,-1);if(H(1,K(d))){a=AN(a,500000000.0);T(a,S(3.0,b),1000000000.0);T(a,S(6.9,b),2000000000.0)}return X(S(25.0,b),B(1000000000.0,b),a)}
function FV(a){let b,c,d,e,f;b=new AY();c=AE();for(let g of C(((a instanceof AY)?a.g():Be(a)))){[d,e]=C(g);Av(c,d,Af(A(e,0)))}f=c;b.en=a;b.T=f;return b}
const Bl=(a)=>C(a).map((b)=>A(a,b));
function GG(d,c,e,f){let a,b,g;e??=false;a=new EH();b=c.q;b.dg(d,"opponent");CU(a,d,b);a.aD=c;a.dU=e;a.H=(F(f)?f:DK(c));if(b.ag!=null){g=Dy(DL(a.H,b.bF),b.ag);a.H=DM(g,CM(b))}return a}
const Fv=(a,b)=>W(a.a,a.data,b);
const JL=(a)=>AG(C(a).map((b)=>En(b)));
function DG(a,c){let b;c??=3;if(!F(a.dq)){b=(""+J(a.J)+" has no dials: it plays the same whatever its band or player_wins");Gx(b)}}
const FW=(a)=>A(E(1,AN(AF(a.strength,0),1)),AA);
function X(a,b,c){if(AW(a))return(F(a)?b:c);a=Ab(a);return D(Dx(a,b),Dx(M(a,0),c))}
function AS(a,d,b,c){a=Du(Bm(a));if(AL(a)||(!CC(a)||!(S(b,a)&&S(a,c))))throw L((""+J(d)+" must be a whole number in "+J(b)+".."+J(c)+", not "+V(a)));return a}
const KO=(a)=>AK(Ap(a));
const EF=(a)=>(Al(Co(a),"float32")?4:8);
function BN(b,c,d,e,f){let a;f??=0;e??=0.0;d??=0;c??=0.0;b??=0.0;a=new Lu();a.ca=b;a.aL=c;a.dr=d;a.cB=e;a.ar=f;return a}
const FX=(a,b)=>BN(Aw(I(a,"offset"),"the state's offset",B(-1,b.aP),b.aP),Aw(I(a,"surplus"),"the state's surplus",B(-1,b.bP),b.bP),AS(I(a,"reversals"),"the state's reversals",0,8),Aw(I(a,"last_error"),"the state's last_error",-1,1),AS(I(a,"stuck"),"the state's stuck",-3,3));
function DS(b,c,d,e,f){let a;a=new Lv();a.eo=b;a.ep=c;a.cL=d;a.bP=e;a.aP=f;return a}
function FY(b,i,j,f,c){let a,d,g,e,h;a=E(i,j);d=H(0,B(f,a));g=X(H(B(a,b.cB),0),1,0);e=AN(D(b.dr,X(d,0,g)),8);h=X(d,0.0,G(a,D(c.eo,B(c.ep,e))));return BN(Aq(E(b.ca,h),B(-1,c.aP),c.aP),Aq(D(b.aL,a),B(-1,c.bP),c.bP),e,X(H(0,B(a,a)),a,b.cB),FO(b.ar,X(d,f,0)))}
const FZ=(a,b,c)=>D(a,B(c,E(b,a)));
function Fd(b){let c,d,a;c=AE();for(let e of _(((b instanceof AY)?b.g():Be(b)))){[d,a]=Ax(e,2);Av(c,d,(Aj(a)?Y(a):a))}return c}
function Aw(e,b,c,d){let a;a=AR(e,b);if(!(S(c,a)&&S(a,d)))throw L((""+J(b)+" must be in "+Bj(c)+".."+Bj(d)+", not "+V(a)));return a}
const AJ=(a,b)=>BZ(a,0,b);
function Ac(a){let b,c,d,e;c=[];for(let h of a)c.push(C(h));a=c;b=a[0].length;for(let g of a)b=((b<g.length)?b:g.length);d=[];for(let f=0;f<b;f++){e=[];for(let i of a)e.push(i[f]);d.push(e)}return d}
const Bp=(a,b,c)=>E(B(1,H(D(c,1e-06),a)),B(1,H(a,E(b,1e-06))));
class Ke extends R{}
class Bf extends R{bq(a,g){g??=NaN;return this.X.bq(Ai([N(this.k,a,0)]),Ai([g]))}eq(a){let q,d;q=A(this.X.k.x,N(this.k,a,0));d=N(this.E,a);return this.bq(a,(F(A(q,"dated"))?(F(d)?d.v:A(q,"at")):NaN))}br(a,ad,g){let c,b;c=Ai([this.m.s(ad)]);b=this.bq(a,DR(g));return this.X.er(BM(this.m.t.br(b,c)),b.j)}ask(a,f,u,g){let i,b,d,v,j,c,e,h,l;u??=[];i=_(FM(u,"what is excluded",1000000)).map((ae)=>this.m.s(ae));b=this.bq(a,DR(g));d=N(this.E,a);if(F(d)){e=M(d.aK,f.z);h=(F(e)?S(Ad(E(b.j.v,d.v)),3600):e)}else{h=d}v=h;if(F(d)&&(F(v)&&F(this.es(d.s,i))))return d.s;j=this.fJ(a,f,b);l=F(j);if(l){c=this.m.s(j.ask());l=F(this.es(c,i))}if(!l)c=this.fK(a,f,b,i);T(this.E,a,Em(f.z,b.j.v,c,(g!=null)));return c}fK(a,f,b,i){let w,m,x,y,r,k;w=[this.af,Hw(Gw(a)),BL(AK(b.j.b),4294967296)];m=this.m.t;x=EW(w);y=m.choose(...C(DA(m,b,f)),Ai(i),x);if(Q(this.k,a)){r=this.X.k.x;k=I(this.k,a);T(r,k,GL(m,b,f,I(r,k)))}return this.m.s(this.m.G(y))}es(c,i){let z,e,h;e=(this.m instanceof BR);z=(F(e)?I(I(this.m.t.g.x,"retired"),c):e);h=!F(z);return(F(h)?!Q(i,c):h)}fJ(a,f,b){let j;if(S(200,this.X.b)||!F(IF(this.m)))return null;if(!M(b.j.b,b.j.Z))return null;if(!F(b.j.b))T(this.F,a,Cv(CA(f,this.af,A(this.m.ai,0))));j=N(this.F,a);return((F(j)&&M(j.band,f))?j:null)}et(c,n,o,g,aa){let ab,ac;n=Aw(n,"the score",0,1);o=((o==null)?NaN:Aw(o,"seconds",0,1000000000.0));ab=((aa==null)?-1:this.m.aY(aa));ac=[0,c,n,o,DR(g),(H(n,1)?ab:-1),1.0];return FT(...C(_(ac).map((af)=>Ai([af]))))}tell(p,s){let e,t,a;e=s.r();e.j=this.fL(p);this.X.fM(e);if(S(200,this.X.b))Hs(this.F);for(let h of BT(p)){[t,a]=C(h);Bh(this.E,a);if(Q(this.F,a))A(this.F,a).tell(U(A(s.aX,t)),this.m.G(A(s.aw,t)))}}D(a){if(!Q(this.k,a))T(this.k,a,this.X.fN());return A(this.k,a)}fL(p){return Ai(C(p).map((a)=>this.D(a)),"int")}fC(a){let k;Bh(this.E,a);Bh(this.F,a);k=Bh(this.k,a,0);if(F(k))this.X.aU(k);return AP(k,0)}}
class KH extends R{}
class AC extends R{get fn(){if(this.eu==null)this.eu=this.fO();return this.eu}get K(){return this.data.length}get dC(){return this.a.length}get l(){return Dc(this,Dd(AI(this.a.length)))}get ds(){let c;c=this.a.length;return Dc(this,[...C(AI(E(c,2))),E(c,1),E(c,2)])}fO(){return Gq(this.data,A(this.a,0),A(this.a,1))}__iter__(){let d;d=[];for(let e=0;e<this.a[0];e++)d.push(this.bT(e));return d}ed(){return V(Af(this))}bT(a){let b,f;if(Az(a)&&(this.a.length==1))return CX(this,((a<0)?(a+this.K):a));b=[];f=CR(this.data,DP(this,a,b));return CW(W(b,f,(Ag(a)?Co(this.y):this.y)))}fE(a,h){let b,g;b=[];g=DP(this,a,b);Gt(this.data,g,Ck(AQ(Ab(h),Co(this.y)),b))}}
class Ga extends R{get band(){return this.B}get at_limit(){}ask(){}tell(a,b){}state(){}}
class Gb extends Ga{get bs(){return H(this.dA,1)}get at_limit(){let e,h;e=this.bO;if(H(K(e),3))return null;h=G(Bk(e),K(e));return Fk(this.B,...C((F(this.d.aZ(this.M))?[null,h]:[h,null])))}eY(){if(!F(this.bV))Kh(this.J,this.B)}ask(){return this.d.G(this.M)}tell(b,m){let c,f,g,a,n,o,i,j,k;b=Aw(b,"the score",0,1);c=this.M;if(m!=null){f=this.d.s(m,"the difficulty");c=(M(this.d.G(f),this.ask())?c:f)}g=this.d.aZ(this.M);a=this.dt(c,b);this.M=BH((F(this.bs)?this.ev(a,c,b):a));this.cv=D(this.cv,1);if(F(this.cI)&&((this.d instanceof BS)&&!F(this.bs)))this.fP(g,Bp(b,...C(this.B)));i=Q([0,1],g);if(F(i)){j=this.d.aZ(c);k=(M(g,j)&&M(j,this.d.aZ(this.M)))}else{k=i}n=k;o=(F(this.bs)?300:10);this.bO=(F(n)?A([...C(this.bO),b],P(B(-1,o))):[])}ev(a,c,b){a=D(a,this.ap);this.ap=Ak(An(E(a,BH(a)),-0.1),0.1);return a}fP(p,l){this.aJ=D(l,B(this.aJ,H(0,B(this.aJ,l))));if(!M(this.d.aZ(this.M),p)){this.aJ=0}else{if(S(8,Ad(this.aJ))){this.M=BH(D(p,G(l,this.d.u)));this.aJ=0}}}dt(f,b){}state(){let q,r;q=Aa(Aa(O(["controller",this.J,"band",[...C(this.B)]]),this.d.aT()),O(["seed",this.bD]));r=O(["trials",this.cv,"difficulty",this.M,"scores_at_limit",Y(this.bO),"beyond_band",this.aJ]);return KQ(Aa(Aa(q,r),(F(this.bs)?O(["trim",this.ap]):O([]))))}ax(d){this.cv=AS(I(d,"trials"),"the state's number of trials",0,9.223372036854776e+18);this.M=Aw(I(d,"difficulty"),"the state's difficulty",0,1);this.bO=_(N(d,"scores_at_limit",[])).map((s)=>Aw(s,"a score in the state",0,1));this.aJ=AS(N(d,"beyond_band",0),"the state's beyond_band",-8,8);this.ap=B(Aw(N(d,"trim",0),"the state's trim",-1,1),this.bs)}}
class GM extends Gb{bX(){return U(A(Hr(this.L,this.band.z,this.bW),0))}dt(b,h){let f;f=Ai([this.d.aZ(b)]);this.L=Ls(this.L,f,Ai([h]),this.bW);return(F(this.bs)?this.bX():this.fQ(this.bX()))}ev(m,f,h){let n,i,b,o;n=((this.d instanceof BW)?0.02:An(0.02,G(0.25,this.d.u)));i=B(n,E(h,this.band.z));b=D(m,this.ap);o=(H(0,i)?H(1.1,b):H(b,-0.1));if(!F(o)&&S(Ad(E(f,this.M)),0.05))this.ap=Ak(An(D(this.ap,i),-1),1);return D(m,this.ap)}fQ(d){let e,j,p,q;d=BH(d);e=this.d.u;if(this.d instanceof BW)return d;j=[G(BV(B(d,e)),e),G(Kr(B(d,e)),e)];[p,q]=C(C(j).map((w)=>Ad(E(HP(this.L,w),this.band.z))));return A(j,(H(q,p)?1:0))}estimate(){let c,r,k,s,l;[c,r]=C(Ex(this.L,this.band.z,this.bW));c=D(c,this.ap);k=B(r,D(1.13,B(0.6,Ar(G(B(-1,this.L.b),11)))));[s,...l]=C([c,E(c,k),D(c,k)].map((b)=>this.d.G(BH(A(b,0)))));return Dl(s,...C(((this.d instanceof BW)?Dv(l):l)))}state(){return Aa(super.state(),O(["belief",BB(Ac([Gc,C(this.L).map((x)=>Af(x))]))]))}ax(t){let g,a,u;super.ax(t);g=L("the belief in this state is cut off or damaged");try{a=Cw(...C(_(Gc).map((y)=>Ai(I(I(t,"belief"),y),"float"))))}catch(v){if(Q(["InputError","ValueError"],AV(v))){throw g}else{throw v}}if(!M(_(a).map((z)=>z.a),_(this.L).map((aa)=>aa.a)))throw g;u=AG([a.N,a.aa,a.at,D(1,a.b)]);if(!F(Bv(H(Ad(AG(a)),100)))||(S(Cb(u),0)||H(0.01,Ad(E(At(a.N),1)))))throw g;this.L=a}}
class KP extends Gb{fF(){let j;if(this.cx==null)return C(Gd).map((o)=>B(o,this.d.u));j=((this.d instanceof BW)?0:1);return C(Gd).map((p)=>An(B(G(p,2),this.d.u),j))}dt(k,c){let d,f;d=this.fR(c);if(M(d,0))return k;f=(H(0,d)?1:-1);this.bo=D(this.bo,M(this.cy,B(-1,f)));this.cy=f;this.aW=0;return D(k,G(B(d,A(this.dl,Ak(this.bo,E(K(this.dl),1)))),this.d.u))}fR(c){let a,b,l,g,h,i;a=DO(this.band.z,12);if(this.cx==null)return G(E(c,a),An(a,E(1,a)));b=(S(a,c)?1:-1);this.aW=(H(0,B(this.aW,b))?D(this.aW,b):b);g=Q([this.ef,B(-1,this.cx)],this.aW);if(F(g)){i=g}else{h=this.eg;i=(F(h)?M(this.bo,0):h)}l=i;return B(b,l)}state(){let m,n;m=[Y(this.dl),this.cx,this.ef,this.eg];n=O(["reversals",this.bo,"direction",this.cy,"streak",this.aW]);return Aa(Aa(super.state(),O(["settings",BB(Ac([this.dz,m]))])),n)}ax(e){super.ax(e);this.bo=AS(I(e,"reversals"),"the state's reversals",0,9.223372036854776e+18);this.cy=AS(I(e,"direction"),"the state's direction",-1,1);this.aW=AS(I(e,"streak"),"the state's streak",-1000,1000)}}
class EZ extends R{get player_wins(){return this.ae}set player_wins(a){let c;a=Aw(a,"the player's win rate",0,1);if(!M(a,this.ae)){c=Ef(this.n);this.ae=a;this.n=c}}get skill(){return(F(this.C.am)?this.C.skill:null)}get at_limit(){return Eo(this.n)}choose(h,o){let b,e,i,p,q,k,ac,g,r,c,f;b=FB(h,o,this.d);e=this.C.ew(b);i=FQ(b);this.C.fS(b,e,i);p=H(1.4,A(b.bC,0));q=Cy(p);k=H(K(e),B(2,q));if(F(k)){f=k}else{c=this.V;f=(F(c)?q:c)}ac=f;this.V=(F(ac)?Ak(D(this.V,1),1000):0);g=this.fT(i,e);if(F(k))g=B(g,Aa(p,As(M(e,3),H(this.V,3))));r=this.fU(g);this.C.ex(b,r);return A(Y(h),r)}fT(i,e){let a,ad,s,t,l,m;a=this.ey(B(0.3,this.V));if(H(this.V,3)){ad=this.fV(a);s=C(this.C.cC).map((an)=>D(an,ad))}else{a=Ak(a,E(1,G(this.V,8)));s=B([0.0],3)}t=Ku(a,this.C.Y);l=Ak(AK(t),20);m=Do(A(i,P(l,D(l,2))),e,s);return D(A(m,0),B(E(t,l),E(A(m,1),A(m,0))))}fU(g){let ae,u;[ae]=C(Lp(this.bD,this.bh,[0]));this.bh=BL(D(this.bh,1),4294967296);u=Dk(g);return AK(KF(u,B(ae,A(u,-1)),"right"))}observe(h,v,o){let b,j,w;b=FB(h,o,this.d);j=Y(h);try{w=((j instanceof Bf)?j.D(v):BP(j,v))}catch(af){if(Q(["InputError","ValueError"],AV(af))){throw L(("the move "+J(V(v))+" is not among those valued: "+J(V(j))))}else{throw af}}this.C.fW(b,this.C.ew(b),w);this.C.ex(b,w)}finish(x){let a,ag,ah;x=Aw(x,"the player's result",0,1);a=this.ey(0);ag=E(S(a,0),S(3,a));ah=(F(this.C.am)?Lw:DT);this.n=FY(this.n,x,this.ae,ag,ah);this.V=0;this.C.fX()}ey(ao){let y,n,z,ai,aa;if(!F(this.ae))return 0;y=Ak(this.ae,0.99);n=this.C;z=((n.bM==null)?n.ez:n.bM);ai=E(D(Ae(G(y,E(1,y))),EI(this.n,DT)),ao);aa=D(0.03,B(0.75,z));return E(B(D(z,aa),Ar(B(0.35,Ak(ai,30)))),aa)}fV(a){let aj,ak,c,f,ab;aj=S(this.n.aL,-3);c=S(this.ae,0.5);if(F(c)){f=this.C.am;ab=(F(f)?!F(aj):f)}else{ab=c}ak=ab;return(F(ak)?0:An(E(a,0.9),0))}state(){let al,am;al=O(["player_wins",this.ae,"scale",this.d,"seed",this.bD]);am=O(["record",this.C.state(),"decisions",this.bh,"ahead",this.V]);return Ge.cu(Aa(Aa(al,am),FN(this.n)))}ax(d){Ge.bJ(d,"this state");Bx(d,Lx,"this handicap's state");EY(this,I(d,"player_wins"),I(d,"scale"),I(d,"seed"));this.bh=AS(I(d,"decisions"),"the state's decisions",0,4294967295);this.V=AS(I(d,"ahead"),"the state's ahead",0,1000);this.n=FX(d,DT);this.C.cq(I(d,"record"))}}
class JW extends Ga{get at_limit(){let c;c=this.ak.eq(this.aE);return(S(3,c.j.b)?Da(this.ak.m.t,c,this.B):null)}ask(j,a){j??=[];return this.ak.m.G(this.ak.ask(this.aE,this.B,j,a))}tell(k,g,l,a,m){let b,e,n;b=this.ak;e=N(this.ak.E,this.aE);a=(((a==null)&&(F(e)&&F(e.aq)))?e.v:a);if((g==null)&&!F(e)){b.et(0,k,l,a,m);b.ask(this.aE,this.B,null,a)}n=((g==null)?I(b.E,this.aE).s:b.m.s(g));b.tell([this.aE],b.et(n,k,l,a,m))}estimate(){let d,c,o,f,p,h;d=this.ak.m;[c,o]=C(DA(d.t,this.ak.eq(this.aE),this.B));f=d.t.du(c,o,Ly);if(d instanceof BR)return Dl(...C(Af(f)));p=C(d.ai).map((i)=>{h=(i instanceof BW);return(F(h)?H(i.ab,i.Q):h)});return Dl(...C(C(X(p,A(f,[0,2,1]),f)).map((q)=>d.G(q))))}state(){return KA(this.ak,this.aE,this.B)}}
class BS extends R{get u(){return E(K(this.bl),1)}G(c){return A(this.bl,BV(D(B(c,this.u),0.5)))}s(a,d){let b;a=Bm(a);if(!(AW(a)||Ag(a))||!Q(this.bl,a))throw Cf(("level as "+J(d)+","),a,_(this.bl).map((e)=>V(e)));b=this.bl;return G(((b instanceof Bf)?b.D(a):BP(b,a)),this.u)}aZ(c){return G(BV(D(B(c,this.u),0.5)),this.u)}aT(){return O(["levels",Y(this.bl)])}}
class Ep extends R{get z(){return G(D(this.h,this.i),2)}cF(){this.h=AR(this.h,"a band's low end");this.i=AR(this.i,"a band's high end");if(H(this.i,this.h))throw L(("the band "+J(this)+" is back to front: write the low end first"))}ea(a,b){if(H(this.h,a.h)||H(a.i,this.i))throw L(("the band "+J(this)+" must lie within "+J(a)+", "+J(b)));return this}dV(c){return M(Bp(c,this.h,this.i),0)}__iter__(){return C([this.h,this.i])}ed(){return(""+Bj(this.h)+":"+Bj(this.i))}}
class Kd extends R{get ez(){return U(G(D(this.an,3e-13),D(A(this.Y,5),1e-12)))}get skill(){let z,aa;[z,aa]=C(this.ao);return An(E(1,G(D(z,3e-13),D(aa,1e-12))),0)}get cC(){let j;j=Ac([this.aH,this.aG]).map(([af,ag])=>G(af,D(ag,1)));return C(j).map((ab)=>B(ab,Ak(G(ab,0.35),1)))}ew(a){let u,e,b,c,j,ac;for(let n of[0,1]){u=Ak(A(a.bH,n),1e+18);if(H(A(this.P,n),B(u,0.999999999))){T(this.P,n,u);T(this.aG,n,0.0);T(this.aH,n,0.0)}}[e,b,c]=C(this.aF);this.aF=[e,An(e,b),c];j=this.cC;ac=(H(A(j,1),A(j,0))?1:0);return IR(a,C(this.P).map((o)=>this.fY(a,o)),ac)}fY(a,o){let r,ah,b,c,d;if(F(a.cP))return B(0.999999999,Ak(o,2000000000.0));r=Aq(G(o,2),3.0,6.9);[ah,b,c]=C(this.aF);d=B(0.999999999,A(this.P,0));if(H(b,d)&&S(d,c))r=An(r,G(b,0.9999999980000001));return B(0.999999999,Ak(o,r))}fW(a,p,g){let f,k;for(let v of C(Bc(Af(p))))if(!M(v,3))T(this.aG,v,D(A(this.aG,v),1));f=AK(A(p,g));if(!M(f,3)&&F(this.fZ(a,f,g)))T(this.aH,f,D(A(this.aH,f),1));k=A(a.cn,0);this.Y=D(this.Y,Ah(Do(FQ(a),p,this.cC),k));this.an=D(this.an,U(A(k,g)));T(this.ao,0,D(A(this.ao,0),U(A(k,g))));T(this.ao,1,D(A(this.ao,1),G(U(At(k)),K(k))));this.am=D(this.am,1)}fZ(a,f,g){let d,h;if(M(f,0)){d=B(0.999999999,A(this.P,0));return F((H(A(a.aS,$([0,g])),d)&&S(d,A(a.bH,0))))}if(M(f,1)){h=B(0.999999999,A(this.P,1));return F((H(Cb(A(a.aS,1)),h)&&S(h,A(a.aS,$([1,g])))))}return true}fS(a,p,ai){let l;l=G(Ah(Do(ai,p,this.cC),A(a.cn,0)),D(1,this.am));this.Y=D(this.Y,l);this.an=D(this.an,B(0.3,U(A(l,5))))}ex(a,aj){let w;w=Ak(U(A(a.aS,$([0,aj]))),1e+18);T(this.aF,0,(S(3.0,w)?w:0.0))}fX(){let e,b,c,ad;[e,b,c]=C(this.aF);if(F(e))this.aF=[0.0,b,Ak((F(c)?c:e),e)];this.bM=(F(this.am)?this.ez:null);this.an=B(this.an,0.85);this.Y=B(this.Y,0.85);ad=[this.aG,this.aH,this.ao];[this.aG,this.aH,this.ao]=C(C(ad).map((i)=>C(i).map((x)=>B(0.85,x))))}eA(){let i;i=[this.P,this.aF,this.aG,this.aH,this.ao];return[this.am,this.bM,this.an,Af(this.Y),...C(C(i).map((x)=>Y(x)))]}state(){return BB(Ac([Gf,this.eA()]))}cq(s){let y,q,ae,l,i,m,t,h;y=[];for(let d of Ac([Gf,this.eA()])){[m,t]=Ax(d,2);q=Ai(((N(s,m)==null)?0:I(s,m)),"float");h=M(q.a,KI((F(t)?t:0)));ae=(F(h)?Bv(As(S(0,q),S(q,2e+18))):h);if((N(s,m)!=null)&&!F(ae))throw L(("this handicap's state is damaged: its "+V(m)+" is not as state() gave it"));y.push(((N(s,m)==null)?t:Af(q)))}[this.am,this.bM,this.an,l,...i]=C(y);this.Y=Ai(l);[this.P,this.aF,this.aG,this.aH,this.ao]=Ax(i,5);if(F(A(this.Y,21)))throw L("this handicap's state is damaged: its 'expected' is not as state() gave it")}}
class Ao extends R{__iter__(){}bT(a){return A(this.__iter__(),a)}}
class Lu extends Ao{__iter__(){return[this.ca,this.aL,this.dr,this.cB,this.ar]}r(){return BN(this.ca,this.aL,this.dr,this.cB,this.ar)}}
class JA extends R{get J(){return this.O.J}get band(){return Bo(...C(A(this.R.cg,Gg)))}set band(r){this.R.be(De(r),null);DG(this.O)}get player_wins(){return this.R.player_wins}set player_wins(l){let m,n,b;if(l==null){b=this.A.bi;[m,n]=C((F(b)?b:this.band));this.R.be(Af(Aq([...C(this.band)],m,n)),null)}else{this.R.be(null,l);DG(this.O)}}get strength(){return this.R.cg.strength}get at_limit(){return this.R.at_limit}reset(g,s){let d;if(F(s))throw L("write reset(final_lead=...): it takes the opponent's lead, which is above 0 if the opponent won and 0 for a draw, where a handicap's finish takes the player's result");d=((g==null)?this.bK:AR(g,"the final lead"));if(F(this.A.bx)&&((d!=null)&&((g==null)||M(d,0.5))))throw L("give reset the opponent's result: final_lead=1 for its win, 0 for a draw, -1 for a loss");if((g==null)&&((d!=null)&&(this.player_wins!=null)))throw L("with player_wins, give reset the opponent's final_lead, which says who won the round");if(d!=null)this.R.tell(d);this.bK=null;this.bn=this.A.av.db}act(e,c,a){let f;c=(((c==null)&&F(this.A.bx))?0.0:AR(c,"the lead"));f=this.R.act(this.eB(e,c,a),this.da.bQ);this.bK=c;this.bn=f;return ET(I(this.A.bd,"action"),f)}observe(e,f,a){let h,i,k;if(!(F(this.A.bx)&&F(I(this.A.bd,"any_side"))))throw L((""+J(this.J)+" cannot value the player's moves: that takes a turn-based game with no lead, whose sides have the same spaces"));h=this.eB(e,0.0,a);i=A(I(I(this.A.bd,"action"),"starts"),0);k=E(AS(f,"the player's action",i,E(D(i,K(this.A.av.p)),1)),i);if((h.aC!=null)&&!F(I(h.aC,k)))throw L(("the mask forbids the action "+J(f)+": give the observation from before their move"));this.R.eC(h,k)}eB(e,c,a){let j,o,p,b;j=this.A;o=A(Hq(j,[this.O.eD(e)]),0);b=(a==null);if(b){a=HL(e,O([]));b=((a==null)&&F(I(j.bd,"masked")))}if(b)throw Jn();p=((a==null)?null:A(Hp(j,[a]),0));return FS(o,c,p,null,null,null,null,this.bn)}state(){let q;q=O(["opponent",this.J,"policy",this.O.eE(),"dials",this.R.state(),"last_lead",this.bK,"last_action",Af(this.bn),"generator",Id(this.da)]);return Ft.cu(q)}}
class BW extends R{get u(){return Ad(E(this.ba(this.ab),this.ba(this.Q)))}ba(c){return(F(this.cw)?DB(c):c)}o(g){let a;a=D(this.ba(this.Q),B(g,E(this.ba(this.ab),this.ba(this.Q))));return(F(this.cw)?Z(10,a):a)}G(b){let d,e,a;if(Q([0,1],b))return(F(b)?this.ab:this.Q);[d,e]=C(Dv([this.Q,this.ab]));a=this.o(b);return D(Ak(An(DO(a,E(12,BV(DB((F(this.cw)?a:this.u))))),d),e),0.0)}s(c,h){let f;f=Aw(c,h,...C(Dv([this.Q,this.ab])));return G(Ad(E(this.ba(f),this.ba(this.Q))),this.u)}aZ(b){return b}aT(){return Aa(O(["scale",[this.Q,this.ab]]),(F(this.cw)?O(["log",true]):O([])))}}
class GQ extends Ao{__iter__(){return[this.N,this.skill,this.bc,this.aa,this.w,this.at,this.bY,this.b,this.ad]}r(){return Cw(this.N,this.skill,this.bc,this.aa,this.w,this.at,this.bY,this.b,this.ad)}}
class JT extends R{S(a){return HQ(this.ft,KR(a,this.fv),null,this.q.dH)}}
class Lz extends R{get dq(){return false}act(b,c,d){}eD(a){return a}eE(){return null}}
class DJ extends Lz{get dq(){let a;a=this.q.dv;return(F(a)?a:!F(Dw(Bc(DU),this.q.ci)))}act(b,c,d){return Kw(this.q.av,this.H.c(b,c),b,d)}eE(){}}
class EH extends DJ{get dq(){return true}act(a,f,g){let d;d=A(this.aD.S(a.bm),$(["...",P(null,K(this.q.av.p))]));return Bu(DC(d,a.aC),-1,true)}o(a){let b,c;b=AD(this.aD.S(a.bm),[2,-1]);c=((a.aC==null)?AB(A(b.a,1)):CV(a.aC));return C(Af(A(b,$([P(),c])))).map((e)=>BB(Ac([Af(c),e])))}}
class Lh extends DJ{eD(a){let c,b;b=(Aj(a)||(a instanceof AC));c=(F(b)?M(K(a),46):b);return(F(c)?A(a,P(null,K(this.q.aN))):a)}}
class JK extends R{dT(l){let f,c,a,g,h,i,d,e,b,j,k;this.estimate=Aq(l,-6,6);f=D(this.bL,B(this.fq,D(this.estimate,this.fr)));c=AE();a=this.fp;for(let m of C(((a instanceof AY)?a.g():Be(a)))){d=C(m);g=d[0];[h,i]=C(d[1]);Av(c,g,i.c(A(f,$([P(),h]))))}this.eF=FV(c);e=AE();b=this.eF;for(let n of C(((b instanceof AY)?b.g():Be(b)))){[j,k]=C(n);Av(e,j,A(k,LA))}this.o=FV(e)}}
class Lg extends R{fN(){return(F(this.ay)?Bh(this.ay):this.k.ah())}aU(a){T(this.k.x,a,0);this.t.aU(a);this.ay.push(a)}aV(h){h??=false;if(F(h)||H(0.01,this.bp.ec))return Ak(An(G(this.bp.eb,this.bp.dj),0.01),0.99);return 1.0}er(e,a){let v,w;e=IB(e,a.ct);v=G(0.6,Z(D(1,G(this.b,40)),3));w=G(D(this.bp.bG,1.3),D(this.b,2));return D(e,B(v,E(w,e)))}bq(x,i,m,h){let f,a,d,b,p,q,r;h??=false;m??=false;f=(F(m)?this.cA.eF:this.cA.o);a=JQ(this.k.bt(x),this.t.e);i=AX(i);d=Le(a,i);KX(a,d);b=KN(this.ga(a,f));p=M(a.b,0);if(F(AH(p)))b=JD(f,b,p);q=GD(a,d,M(i,i));if(F(AH(q)))b=GE(f,b,q);r=Lk(f,a.b,a.Z);b=AZ(D(b.ac,r),b.w);return FL(f,b,r,a,x,this.aV(h))}ga(a,f){return a.f}fM(c){return Ai(this.gb(c,false).cN,null,1)}gb(c,m){let n,d,j,a,y,z,aa,s,t,e,ab,b,ac;n=AX(c.aX);d=this.bq(c.j,c.v,m,F(AH(BL(n,1))));j=this.t.bf(d,c);a=d.j;[y,z,aa]=C(A(j.cZ,0));s=CB(y);t=a.ct;e=this.er(s,a);a.ct=this.dn.gc(t,M(a.b,0),n,s,d.aV);a.ad=KV(a.ad,B(z,Ap(aa)));ab=Gy(d.o,j.f.w,a.b,a.ad);b=AZ(E(j.f.ac,d.dk),ab).gd();a.f=Y(C(b).map((ah)=>CB(ah)));ac=D(a.Z,1);a.b=D(a.b,1);a.Z=ac;GC(a,n);this.k.eG(c.j,a.co());return EP(a,t,j,b,e)}fB(u){let ad;for(let ae of["","earlier_"])this.ge(A(A(u,(""+J(ae)+"belief")),H(0,A(A(u,(""+J(ae)+"counts")),Bi))));ad=["counts","earlier_counts","odds","slot"].map((ai)=>A(u,ai));BU("beliefs",[...C(ad)])}ge(aj){let o;o=this.t.e;BU("beliefs",[E(Ja(AD(A(aj,$(["...",P(o)])),[-1,o,o])),1e-12)])}cz(g){let af,k,c,l,ag;af=AU(I(g,"estimate"),"float",K(this.cA.estimate),"parameters");k=FK(...C(Af(AU(I(g,"noise"),"float",K(this.bp),"parameters"))));c=I(g,"trials");l=this.dn.k;if(Q(g,"kinds"))l=Af(AU(I(g,"kinds"),"float",K(l),"parameters"));ag=[c,E(10000000000000.0,c),E(k.dj,1e-09),E(D(c,1),k.bG)];BU("parameters",[[...C(ag),...C(l),...C(k)]]);this.cA.dT(af);this.b=c;this.bp=k;this.dn.k=l;this.t.cz(g)}}
class HY extends R{get bQ(){return this}cf(){let z,i,p,q,r,aa,b,s,t,ab,u;z=Cr(Ay(this.ce),LB.data,1,1,8,8);b=[];for(let j=0;j<8;j++)b.push((z[j]+this.cd[j]));s=Ce(b);this.ce=s;i=s;ab=Math.floor(i[7]/1024);t=[];for(let k=0;k<4;k++)t.push(BF(i[k],i[(k+4)]));p=ab;q=t;r=Math.floor(p/16);aa=(2**(p%16));u=[];for(let l=0;l<4;l++)u.push((Math.floor((q[((l+r)%4)]+(65536*q[(((l+r)+1)%4)]))/aa)%65536));return u}bu(){let a;a=this.cf();return((Math.floor(a[0]/2048)+(32*(a[1]+(65536*(a[2]+(65536*a[3]))))))/9007199254740992)}gf(){let a,b;b=this.cO;a=(F(b)?b:this.cf());this.cO=(F(this.cO)?null:A(a,Gh));return((Math.floor(a[0]/256)+(256*a[1]))/16777216)}c(m,ad){if(m==null)return this.bu();return Ab(AI(m).map((v)=>(F(ad)?this.gf():this.bu())))}gg(ae,d,m){return E(ae,B(d,Ae(B(-1,Ae(E(1,this.bQ.c(m)))))))}gh(){let a,e,w,ac,c,f,g,n;while(true){a=this.cf();e=(a[0]%256);w=(1-((Math.floor(a[0]/256)%2)*2));ac=((Math.floor(a[0]/512)+(128*(a[1]+(65536*(a[2]+(65536*(a[3]%8192)))))))/4503599627370496);c=3.654152885361009;f=3.654152885361009;for(let v=0;v<(F(e)?(256-e):0);v++){f=c;c=Ap(An((-2*Ae(((0.004928673233974655/c)+BI(c)))),0))}g=(ac*(F(e)?f:(0.004928673233974655/BI(3.654152885361009))));if(g<c)return(w*g);while(true){if(F(e))break;n=((-1*Ae((1-this.bu())))/3.654152885361009);if((-2*Ae((1-this.bu())))>(n*n))return((3.654152885361009+n)*(1-((Math.floor(a[1]/2)%2)*2)))}if((((BI(c)-BI(f))*this.bu())+BI(f))<BI(g))return(w*g)}}gi(x){let d,o,h;d=(x-0.3333333333333333);while(true){o=this.gh();h=((1+(o/Ap((9*d))))**3);if((h>0)&&(Ae(this.bu())<(((o*o)/2)+(d*((1-h)+Ae(h))))))return(d*h)}}gj(af){let y;y=Ab(C(af).map((x)=>this.gi(x)));return G(y,At(y))}}
class GA extends R{get dY(){let a;a=K(this.I);return(F(a)?a:B(2,K(this.h)))}get db(){if(this.eH==null)this.eH=this.gk();return this.eH}get gl(){if(this.eI==null)this.eI=this.gm();return this.eI}cF(){let g,a,d;a=Bk(this.I);g=(F(a)?a:K(this.h));d=K(this.p);if(!(H(0,d)&&M(d,g))||!M(K(this.h),K(this.i)))throw L("the actions' names do not match their branches or bounds","ValueError")}gk(){return(F(this.I)?BZ(K(this.I),-1,"int"):AQ(Aq(0,this.h,this.i),"f"))}gm(){let b;b=CL(AB(K(this.I)),this.I);return[b,AG(C(this.I).map((e)=>AB(e)))]}fm(n){let b,h;[b,h]=C(this.gl);return M(A(n,$(["...",b])),h)}dB(o){let i;i=EU(this.I);return Ac([this.I,i]).map(([e,j])=>A(o,$(["...",P(E(j,e),j)])))}fw(c,k,p){c=DC(c,p);if(M(K(this.I),1))return Fw(c,k);return AG(BT(this.dB(c)).map(([l,q])=>Fw(q,A(k,$(["...",P(l,D(l,1))])))),-1)}fx(r){let f,m;f=Ab(this.h);m=Ab(this.i);return D(f,B(G(D(Aq(r,-1,1),1),2),E(m,f)))}}
class Ir extends R{get dv(){let b;b=(this.ag!=null);return(F(b)?(this.bi!=null):b)}get co(){if(this.eJ==null)this.eJ=this.gn();return this.eJ}gn(){let f,d,g,b,h,i;f=Bc(D(this.aN,DU));d=Y(C(this.ci).filter((a)=>!Q(f,a)).map((a)=>a));b=AE();for(let k of BT(D(D(this.aN,DU),d))){[h,i]=C(k);Av(b,i,h)}g=b;return[Ai(C(this.ci).map((l)=>A(g,l))),K(d)]}go(a,c){c=((c==null)?this.band:De(c));if(F(this.bi))return c.ea(this.bi,("which is what "+J(a)+" was made for"));if(!M(c,this.band))throw L((""+J(a)+" was trained for the band "+J(this.band)+" alone, not for "+J(c)));return c}dg(a,j){if(!M(this.dG,j))throw L((""+J(a)+" is the "+J(this.by)+" game's "+J(this.dG)+", so it cannot be used as "+J(j)))}fI(a,e,m){if(!M(this.by,e))throw L((""+J(a)+" was trained on the game "+J(this.by)+", not on "+J(e)));if(H(m,this.fd))throw L((""+J(a)+" was trained on a newer version of the "+J(e)+" game: upgrade evenmatch"))}}
class Lr extends R{c(b,c){let a;a=this.aD.S(Ju(this.aD.q,b,c));return FR(a,Ar(this.aD.fu))}}
class Lq extends R{c(e,d){let b,a,c;b=this.W.c(e,d);if(d.strength==null)return b;a=Z(E(1,FW(d)),2);a=D(a,B(this.bF,E(1,a)));c=b.r();c.S=B(b.S,a);c.al=D(b.al,G(E(1,a),2));return c}}
class IX extends R{c(e,a){let b,c,d;b=this.W.c(e,a);if(a.strength==null)return b;c=B(this.ag,Z(FW(a),2));d=b.r();d.bN=G(c,D(1,c));return d}}
class KT extends R{c(b,a){let c,d,e;if(a.strength==null)return this.W.c(b,a);c=As(Dp(a),M(Bp(b.aj,a.h,a.i),0));[d,e]=C([a.h,a.i].map((f)=>X(c,this.fG,f)));return this.W.c(b,BA(d,e,X(c,a.strength,1)))}}
class Je extends R{c(c,a){let j,b,f,g,k,d,h,l,m,e,i;j=As(As(H(-5,a.h),H(a.h,1)),H(1,a.i));b=X(j,1,a.h);if(a.strength==null)return this.W.c(c,BA(b,a.i));f=Bp(c.aj,b,a.i);g=As(Dp(a),M(f,0));k=As(Dp(a),H(f,0));d=this.q.aN;e=this.fl;h=B(0.6180339887498949,Bk(C(((e instanceof AY)?e.g():Be(e))).map(([n,o])=>B(o,A(c.bm,$(["...",((d instanceof Bf)?d.D(n):BP(d,n))]))))));l=H(Ij(AF(a.strength,0)),E(h,BJ(h)));[b,m]=C([b,a.i].map((p)=>X(k,CM(this.q),p)));i=c.r();i.cp=Jb(g,As(g,l));return this.W.c(i,BA(b,m,a.strength))}}
class Iz extends R{c(d,e){let b,a,f,c;b=this.W.c(d,e);a=H(e.i,d.aj);f=As((AL(a)?a:A(a,AA)),this.fe);c=b.r();c.S=X(f,-10000.0,b.S);return c}}
class BR extends R{ah(h){let b,a,d,e,i,j,k;Kg(h,"the items");b=O([]);for(let c of C(FM(h,"the items",1000000))){a=CH(c,"an item");if(Q(b,a))throw L(("the item "+V(c)+" is given twice"));T(b,a,Du(c))}d=C(b).filter((f)=>!Q(this.aR,f)).map((f)=>f);if(H(1000000,D(K(this.aB),K(d))))throw L(("the items may number at most "+J(1000000)));k=this.aR;e=AE();for(let l of BT(d)){[i,j]=C(l);Av(e,j,D(K(this.aB),i))}this.aR=Aa(k,e);this.aB=D(this.aB,C(d).map((m)=>A(b,m)));this.t.g.ah(K(d));this.t.eK(C(b).map((n)=>A(this.aR,n)),false)}s(c){let a,g;a=CH(c,"an item");if(!Q(this.aR,a)){g=CI(1,[a,A(Y(this.aR),LC)]);throw L(("unknown item "+V(c)+J((F(g)?(" (did you mean "+V(A(g,0))+"?)"):""))+": add it first"))}return I(this.aR,a)}G(o){return A(this.aB,o)}aY(p){throw L("a cause is one of a game's knobs, and this game has items")}aT(){return O(["items",Y(this.aB)])}}
class Fg extends R{s(a){if(!F(this.p))return[A(this.ai,0).s(a,"the difficulty")];if(!Am(a)||!FC(a,this.p))throw L(("the difficulty is a dict of "+J(By(", ",this.p))+", not "+J(V(a))));return Ac([this.p,this.ai]).map(([d,b])=>b.s(I(a,d),d))}G(i){let f;f=Ac([this.ai,i]).map(([b,g])=>b.G(U(g)));return(F(this.p)?BB(Ac([this.p,f])):A(f,0))}aY(c){let e;if(!F(this.p))throw L("a cause is one of a game's knobs, and this game has none");if(!Ag(c)||!Q(this.p,c))throw Cf("knob as the cause,",c,this.p);e=this.p;return((e instanceof Bf)?e.D(c):BP(e,c))}aT(){let h;h=C(this.ai).map((b)=>b.aT());return(F(this.p)?O(["knobs",Ac([this.p,h]).map(([d,g])=>Aa(O(["name",d]),g))]):A(h,0))}}
class Eh extends R{dy(b){let a,c;a=((this.aM==null)?0:FD(this.aM,b));c=((this.ee==null)?b:FD(this.ee,b));return[a,((c>a)?c:a)]}}
class Kf extends R{get eL(){return A(this.x,P(null,this.aI))}dX(b){let e;e=AD(Fv(b,Co(b.y)),[K(b),-1]);this.x=b;this.cD=e}ah(f){let c,d;f??=1;c=this.aI;this.aI=D(this.aI,f);if(H(K(this.x),this.aI)){d=this.x;this.dX(AJ(D(this.aI,Ba(this.aI,2)),d.y));T(this.x,P(null,c),A(d,P(null,c)))}return c}bt(a){if(M(K(a),1))return Af(A(this.cD,A(a,0)));return Y(AQ(CG(this.cD,a,0).l,"float"))}eG(a,g){if(M(K(a),1)){T(this.cD,A(a,0),g)}else{T(this.cD,a,Kt(g))}}}
class JG extends R{gc(l,e,f,m,c){let d,g,h,i,o,j,a,b,k;d=[];g=AH(e);h=Fj(f,Aq(m,0.005,0.995),c);for(let n of Ac([Fe,l,A(this.k,Cg)])){[a,b,k]=C(n);if(F(g)){i=G(D(a.dP,k),D(20.0,A(this.k,0)));b=X(e,Ak(i,a.dQ),b)}j=(F(a.cR)?An(c,0.3333333333333333):c);d.push(AN(G(B(b,Fj(f,a.cS,j)),h),1000000000.0))}return d}}
class KE extends Ao{__iter__(){return[this.eb,this.dj,this.ec,this.bG]}}
class Il extends EZ{be(e,b){if(e!=null)throw L((""+J(this.O.J)+" is for a game with no lead, so it takes no band: give it player_wins"));if(b!=null)this.player_wins=b}act(a,i){return Ai([this.choose(...C(this.O.o(a)))])}eC(a,f){let c,d;[c,d]=C(this.O.o(a));this.observe(c,f,d)}tell(g){this.finish(FA(g))}cq(h){this.ax(h)}}
class Hy extends R{get cg(){let f,g;if(this.player_wins==null)return BA(...C(this.B));if(F(this.A.dv))return Ig(FP(this.n),Ks(this.A));f=this.A.bE;g=this.eM(this.player_wins);return BA(B(f,E(g,0.5)),B(f,D(g,0.5)))}get at_limit(){return Eo(this.n)}be(a,b){let h,e,c,i;h=this.O.J;e=this.A;if((a!=null)&&(b!=null))throw L("give an opponent a band or a win rate for the player, not both");if(b!=null){if(!F(e.bi))throw L((""+J(h)+" holds only the band "+J(e.band)+", so it cannot aim at a win rate: train with no band"));b=Aw(b,"the player's win rate",0,1)}a=e.go(h,a);if(!M([a,b],[this.B,this.player_wins])){c=Ef(this.n);i=c;this.B=a;this.player_wins=b;this.n=i}}eM(o){if(F(this.A.dv))return U(E(B(2,FP(this.n)),1));return U(Aq(D(E(0.5,o),B(0.5,this.n.aL)),-1,1))}act(j,p){return this.O.act(j,this.cg,p)}eC(j,q){}tell(k){let l,m,n,c;if(this.player_wins==null){l=B(-1,Bp(k,...C(this.B)));c=this.n.r();c.ar=FO(this.n.ar,l);this.n=c}else{m=HD(this.eM(this.player_wins));n=U(FA(k));this.n=FY(this.n,n,this.player_wins,m,CF)}}state(){let a;a=((this.player_wins==null)?[...C(this.B)]:null);return Aa(O(["band",a,"player_wins",this.player_wins]),FN(this.n))}cq(d){this.be(I(d,"band"),I(d,"player_wins"));this.n=FX((Q(d,"controller")?HU(d):d),CF)}}
class Gi extends R{br(a,e){}bf(a,f){}choose(a,b,g,h){}eh(i){return 1.0}P(a){}du(a,b,j){}aU(c){return null}cz(d){return null}dm(d){return null}dZ(c,k){return null}}
class IH extends Gi{eK(e,aO){let an;an=A(this.g.x,e);T(an,"retired",aO);T(this.g.x,e,an);this.aA=CV(M(A(this.g.eL,"retired"),0))}cE(a,b,h){let f,q,r,i,l,ao,aF,t,af,j,p,ag,aG,aH,u,d,aI,v;f=a.o;[q,r]=C(a.f);[i,l]=C(b.dw(0,f));[ao,aF]=C(b.dw(1,f));t=E(q,A(A(f.T,"start"),0));af=D(1,ao);j=D(E(q,i),B(t,ao));p=D(D(B(B(af,af),r),l),B(B(t,t),aF));ag=H(0,h.b);if(F(AH(ag))){[aG,aH]=C(b.dw(2,f));j=D(j,B(ag,E(f.em("history",h.gp(a.j.U)),aG)));p=D(p,B(ag,aH))}[u,d]=C(this.cj);if(F(d)){[aI,v]=C(A(f.T,"length"));j=D(j,B(b.eN(G(u,d)),D(B(aI,l),v)))}return HJ(j,p,af,t,l)}br(a,i){let h;h=this.az.of(Af(a.D),Af(i));return Df(A(Fp(a.o,this.cE(a,CJ(this.g.bt(i)),h)),0))}P(a){let e,i,ap;if(!F(K(this.aA)))return[0.0,1.0];e=this.g.eL;i=A(G(A(A(e,"pull"),Bi),D(A(A(e,"precision"),Bi),1)),this.aA);ap=this.br(a,A(this.aA,[BG(i),Bu(i)]));return[U(Ca(ap)),U(Cb(ap))]}bf(a,aq){let f,w,c,x,b,h,g,k,ah,ai,ar,at,aJ,au,d,av,y,aw,ax,v,aK,aP,q,r,aj,aL;f=a.o;w=a.aV;c=aq.aw;x=AX(aq.aX);b=CJ(this.g.bt(c));h=this.az.of(Af(a.D),Af(c));g=this.cE(a,b,h);[k,ah]=C(Fp(f,g));ai=B(k,E(1,k));if(H(w,1))ai=D(B(w,ai),B(B(E(1,w),Z(ah,2)),g.cc));ar=G(ah,ai);at=B(ar,E(x,k));aJ=B(ar,ah);au=AX(aq.dp);d=S(0,au);av=B(d,Ae(D(0.1,X(d,au,0.0))));y=0.0;aw=at;if(F(AH(d))){ax=G(D(A(this.cj,0),At(av)),D(A(this.cj,1),At(d)));y=B(B(2,AT(G(E(E(av,ax),b.eN(ax)),2))),d);[v,aK]=C(A(f.T,"slowness"));aw=D(D(at,B(y,v)),B(B(y,x),aK))}this.az.di(a.D,c,h.gq(x,CB(k),y,a.j.U));[q,r]=C(a.f);aj=B(g.dD,r);aL=AZ(D(q,B(aj,aw)),E(r,B(B(aJ,aj),aj)));return DE(aL,[FJ(k,x,w)],aP)}choose(a,z,m,aa){let ay,c,b,g,p,aM,n,s,ak,al,ab,l,am;ay=this.az.gr(BM(a.D),Ak(Ba(K(this.aA),2),50));c=this.gs(ay,m,aa);b=CJ(this.g.bt(c));g=this.cE(a,b,this.az.of(Af(a.D),Af(c)));p=D(B(0.15,g.cc),B(0.85,a.f.w));aM=Iv(D(g.bA,B(Ap(p),LD)));[n,s]=C(CY(a.o));ak=B(E(s,n),Ah(LE,Ad(E(aM,G(E(z,n),E(s,n))))));al=E(D(ak,B(0.008,Br(b.b))),aa.gg(0,0.004,K(c)));ab=Ae(G(D(z,0.01),E(1.01,z)));if(H(aa.bQ.c(),0.05)){l=Ap(g.dE);al=E(al,B(B(0.35,l),H(Ad(E(Df(g.bA),ab)),B(2.0,l))))}am=BG(al);if(H(0.45,A(ak,am))&&H(0.45,Cb(ak)))return this.gt(a,ab,[...C(this.eO(ay,m)),A(c,am)]);return A(c,am)}gs(az,m,aa){let o,ac,aA,aB,ad,aC;o=(F(K(m))?A(this.aA,AP(Ff(this.aA,m),true)):this.aA);if(!F(K(o)))throw L("no item is left to ask for: all are retired or excluded");ad=K(o);ac=D(180,K(az));if(H(ac,ad))o=A(o,AQ(B(D(AB(ac),aa.bQ.c(ac,"float32")),G(K(o),ac)),"int"));aA=Bc(az);aB=Af(o);if(F(Dw(aA,aB)))return o;aC=C(aB).filter((b)=>!Q(aA,b)).map((b)=>b);return Ai((F(aC)?aC:A(this.eO(az,m),LF)))}eO(e,m){return C(e).filter((b)=>(!Q(m,b)&&!F(A(A(this.g.x,"retired"),b)))).map((b)=>b)}gt(a,ab,c){let j;j=this.cE(a,CJ(this.g.bt(c)),Gj).bA;return A(c,BG(D(Ad(E(j,ab)),Cm(0.5,0,K(c)))))}du(a,z,aQ){let k,aN,n,s,aD,ad;ad=CY(a.o);[k,aN]=C(a.f);[n,s]=C(ad);aD=Aq(G(E(z,n),E(s,n)),0.02,0.98);return Bd(D(E(k,Ae(G(aD,E(1,aD)))),B(aQ,Ap(aN))))}aU(ae){this.az.aU(ae)}cz(aE){let u,d;[u,d]=Ax(Af(AU(I(aE,"log_seconds"),"float",2,"items")),2);BU("items",[d]);this.cj=[u,d]}dZ(ae,aR){this.az.ah(EC(EE(aR,Dt)),ae)}fA(ae){return this.az.gu([ae])}dm(aE){let e;e=AU(I(aE,"traits"),Fh,this.g.aI,"items");BU("items",[...C(["precision","trials","timed"].map((aS)=>I(e,aS)))]);T(this.g.x,P(null,K(e)),e);this.eK([],true)}}
class IT extends Gi{dN(n){let ad,o;ad=(M(this.e,1)?Ar(G(B(-1,Z(A(n,Bi),2)),2)):Bq(K(n)));o=G(ad,At(ad));this.dx=n;this.bv=o;this.gv=AD(B(A(n,Gk),A(n,Au)),[K(n),-1])}dm(aP){this.dN(AD(AU(I(aP,"nodes"),"float",this.dx.K,"nodes"),[-1,this.e]))}eP(a,h){let ar;ar=E(Aq(E(A(h,$([P(),this.bk])),this.dL),0,this.cX),Aq(E(0.5,this.dL),0,this.cX));return D(A(h,Au),Ah(B(A(ar,Au),Ah(A(a,"spacing"),this.fh)),this.cY))}eQ(a){let i;i=A(a,"skew");return[A(a,"slope"),i,B(-1,Ae(EL(G(G(0.2876820724517809,this.e),i))))]}eR(a,c,l,h){let p,i,t,at;[p,i,t]=C(this.eQ(a));at=D(B(p,E(c,this.eP(a,h))),t);return Fc(D(A(at,Ed),Ah(this.dx,B(A(p,AA),l).ds)),A(i,AA))}eS(a,h){return A(Ar(Ah(H(Ad(E(A(h,$([P(),this.fi])),this.dM)),1e-09),A(a,"quirks").l)),AA)}bL(a,j,ae){let af,au,av,aw,e;ae??=1.0;af=A(a,"guessing");au=A(a,"slip");av=A(a,"lapse");aw=Ar(Ah(B(-1,j),Bq(this.e)));e=Jm(aw,af,E(1,B(E(1,af),au)));e=G(B(e,ae),D(1,B(e,E(ae,1))));return[e,FZ(e,0.02,av)]}eT(b,h){let c,f,j;[c,f]=C(b.f.bb());j=this.eR(b.o,c,Dg(f),h);return A(A(this.bL(b.o,j,this.eS(b.o,h)),1),Bi)}br(b,aQ){return Ah(this.eT(b,aQ),this.bv)}eh(a){return AX(A(A(a,"slope").l,AA))}P(b){let ax,ay;[ax,ay]=C(Af(this.br(b,CN([0.0,1.0],Bq(this.e)))));return[ax,ay]}bf(b,q){let a,v,c,f,l,j,e,w,k,u,d,az,r,ag,ah,aA,x,y,aB,z,aC;a=b.o;v=b.aV;[c,f]=C(b.f.bb());l=Dg(f);j=this.eR(a,c,l,q.aw);[e,w]=C(this.bL(a,j,this.eS(a,q.aw)));k=A(q.aX,CT);u=[FJ(Ah(w,this.bv).l,AX(q.aX),v)];if(M(v,1)){d=B(B(Z(w,k),Z(E(1,w),E(1,k))),this.bv)}else{[d,az]=C(this.gw(a,G(v,A(a,"sharpness")),e,k));u=D(u,az)}r=S(0,q.aY);if(F(AH(r))){ag=G(D(j,0.001),At(D(j,0.001),-1,true));ah=A(BO(this.e),q.aY);d=G(d,At(d,-1,true));aA=A(Ah(A(d,Gk),ag),LG);for(let o of Ac([aA.l,ah.l])){[z,aC]=C(o);u.push(CD(z,E(aC,A(z,0)),G(r,D(A(z,0),0.01))))}d=B(d,X(A(r,CT),D(A(Ah(ag,A(ah,LH)),Gl),0.01),1))}d=G(d,At(d,-1,true));x=A(Ah(d,this.dx),AA);y=E(AD(Ah(d,this.gv),[...C(A(d.a,Gg)),this.e,this.e]),B(x,x.ds));y=D(B(0.995,y),B(0.005,BO(this.e)));aB=Ee(Aq(D(c,A(Ah(l,x),Gl)),-2,3),Ah(Ah(l,y),l.ds));return DE(aB,u)}gw(a,ai,e,k){let aj,aD,d,ak,c,aa,aE,aF,aG,al,aH;[aj,aD]=C([e,0.02].map((aR)=>Ar(G(B(-1,Jj(k,aR)),A(ai,0)))));d=B(D(FZ(aj,aD,A(a,"lapse")),0.001),this.bv);ak=At(d,-1);c=A(e,Bi);aa=Bq(K(k));aE=G(B(B(E(1,A(A(a,"lapse"),0)),A(aj,Bi)),this.bv),A(ak,LI));[aF,aG]=C([B(c,E(1,c)),Z(E(A(k,Bi),c),2)].map((aS)=>At(B(aE,aS),-1)));al=B(A(aF,Au),ai.l);aH=CD(al.l,E(aG,A(al,Bi)),G(aa,B(3,Z(B(0.16,A(ai,0)),2))));return[d,[CD(Ae(ak).l,aa,B(0.5,aa)),aH]]}eU(a,aT){let am,aI;am=Cm(0,1,61);aI=Kv(A(this.eP(a,CN(am,Bq(this.e))),Bi));return Dh(Ac([aT.l,aI.l]).map(([aU,r])=>IC(aU,r,am)))}eV(a,s,ab){let aJ,an,p,i,t,aK;[aJ,an]=C(Bd(A(this.bL(a,CN([0.0,50.0],Bq(this.e))),1)));[p,i,t]=C(this.eQ(a));aK=B(B(-1,Ae(Aq(G(E(s,an),E(aJ,an)),0.02,0.97))),ab);return A(G(E(B(-1,Ae(EL(G(aK,i)))),t),p),0)}choose(b,s,ao,aL){let a,c,f,ab,aM,aN,g,ap,m,ac;a=b.o;[c,f]=C(C(b.f.bb()).map((aq)=>A(aq,CP)));ab=(H(1,this.e)?aL.gj(B([12],this.e)):Bq(1));aM=D(Ap(EG(f)),G(H(1,this.e),A(A(a,"slope"),0)));aN=G(A(FE(Cm(-2.4,2.4,33)),Au),2);g=this.eU(a,D(E(c,this.eV(a,s,ab)),B(aN,aM)));for(let o of BT(this.ai)){[ap,m]=C(o);if(m instanceof BS){T(g,$([P(),ap]),G(BJ(D(B(A(g,$([P(),ap])),m.u),aL.bQ.c())),m.u));if(M(this.e,1)&&(F(K(ao))||H(m.u,K(g))))g=G(A(AB(D(m.u,1)),Au),m.u)}}ac=F(K(ao));if(ac){g=A(g,AP(AH(Bv(ID(A(g,Au),ao),2),1),true));ac=!F(K(g))}if(ac)throw L("every difficulty that could be asked for is excluded");return A(g,BG(Ah(Ad(E(this.eT(b,g),s)),this.bv)))}du(b,s,aV){let c,f,aO;[c,f]=C(C(b.f.bb()).map((aq)=>A(aq,CP)));aO=this.eV(b.o,s,BZ(this.e,G(1,this.e)));return this.eU(b.o,D(E(c,aO),CN(aV,Ap(EG(f)))))}}
class Io extends R{of(a){a=BF(a,this.ch);this.ch=BD(this.ch,this.fc);return Cn(BD(a,this.ch),16)}}
class Ix extends R{of(b,c){let a,h,j,e;if(H(1,K(b))){a=Ac([b,c]).map(([d,g])=>N(N(this.bj,d,O([])),g,0))}else{h=N(this.bj,A(b,0),O([]));if(F(Dw(DW(h),c))){return Gj}else{a=C(c).map((l)=>N(h,l,0))}}[j,j,...e]=C(this.aQ.bt(a));return DH(...C([...C(A(e,LJ)),Y(A(e,Fz))]))}gr(d,m){return Y(EM(Dd(N(this.bj,d,O([]))),m))}di(b,c,k){let a;a=this.eW(Af(b),Af(c));this.aQ.eG(a,[AX(b),AX(c),...C(A(k,Cc)),...C(k.df)])}eW(b,c){let a,e,d,g,i;a=[];for(let n of Ac([b,c])){[d,g]=C(n);e=KG(this.bj,d,O([]));i=Bh(e,g,0);T(e,g,(F(i)?i:(F(this.ay)?Bh(this.ay):this.aQ.ah())));a.push(A(e,g))}return a}aU(d){let a;a=Y(Bl(Bh(this.bj,d,O([]))));T(this.aQ.x,a,0);this.ay=D(this.ay,a)}gu(b){let a,f;a=C(b).map((d)=>Bl(N(this.bj,d,O([]))));f=CG(this.aQ.x,Ai(Hm(a),"int"));T(f,"player",CL(AB(K(a)),Y(C(a).map((o)=>K(o)))));return f}ah(f,p){let b,c,a;b=Af(D(AQ(A(f,"player"),"int"),p));c=Af(AQ(A(f,"item"),"int"));a=this.eW(b,c);JY(this.aQ.x,a,f)}}
class JN extends Ao{__iter__(){return[this.bg,this.dS,this.dR]}}
class GK extends Ao{__iter__(){return[this.aK,this.v,this.s,this.aq]}}
class Db extends R{}
class HI extends Ao{__iter__(){return[this.aw,this.h,this.i]}}
class Lf extends Ao{__iter__(){return[this.bm,this.aj,this.aC,this.ei,this.ej,this.ek,this.el,this.cm,this.af,this.cp]}r(){return FS(this.bm,this.aj,this.aC,this.ei,this.ej,this.ek,this.el,this.cm,this.af,this.cp)}}
class AY extends R{bT(b){return A(this.en,b)}g(){let a;a=this.en;return((a instanceof AY)?a.g():Be(a))}em(b,c){return Bk(Ac([A(this.T,b),c]).map(([d,e])=>B(d,e)))}}
class KM extends Ao{gd(){let a;a=this.ac;if(H(((a instanceof AC)?a.dC:0),3))return[this.ac,this.w];return[...C(this.ac),...C(AD(this.w,[-1,...C(A(this.w.a,Gh))]))]}bb(){return[Ai(this.ac,null,3).l,Ai(this.w,null,4).l]}__iter__(){return[this.ac,this.w]}r(){return AZ(this.ac,this.w)}}
class KK extends Ao{__iter__(){return[this.o,this.f,this.dk,this.j,this.D,this.aV]}r(){return FL(this.o,this.f,this.dk,this.j,this.D,this.aV)}}
class HN extends Ao{__iter__(){return[this.j,this.dF,this.bf,this.f,this.cN]}r(){return EP(this.j,this.dF,this.bf,this.f,this.cN)}}
class If extends Ao{__iter__(){return[this.h,this.i,this.strength]}}
class Jp extends Ao{__iter__(){return[this.f,this.cZ,this.dO]}r(){return DE(this.f,this.cZ,this.dO)}}
class HO extends Ao{__iter__(){return[this.bg,this.bB,this.fb]}}
class Hc extends R{c(a,b){return Km(a,b)}}
class HE extends R{cu(h){return Aa(O(["format",("evenmatch-"+J(this.cb)),"version",this.cM]),h)}bJ(c,d){let a,b,f,g;if(!Am(c)||!M(N(c,"format"),("evenmatch-"+J(this.cb))))throw this.gx(d);a=N(c,"version",0);if(AL(a)||(!AW(a)||(!M(BL(a,1),0)||H(a,1))))throw L((""+J(d)+" is damaged: its version must be a whole number from 1"));if(H(this.cM,a))throw L((""+J(d)+" is a version "+Bj(a)+" "+J(this.cb)+" file, from a newer release; this one reads up to version "+J(this.cM)+": upgrade evenmatch"));b=AE();for(let e of _(((c instanceof AY)?c.g():Be(c)))){[f,g]=Ax(e,2);if(!!Q(["format","version"],f))continue;Av(b,f,g)}return b}gx(d){let b,e;e=J(d);b=this.eZ;return L((""+e+" "+J((F(b)?b:("is not an evenmatch "+J(this.cb)+" file")))))}}
class Lo extends Ao{__iter__(){return[this.dh,this.al,this.bz,this.cJ,this.bZ,this.ck,this.cl,this.cT,this.cK,this.au]}r(){return FU(this.dh,this.al,this.bz,this.cJ,this.bZ,this.ck,this.cl,this.cT,this.cK,this.au)}}
class Hi extends R{c(a){return JV(a)}}
class Hg extends R{c(a){return KW(a)}}
class Ha extends R{c(a){return JZ(a)}}
class GW extends R{c(a){return Ar(a)}}
class GU extends R{c(a){return Ab(a)}}
class He extends R{c(a){return Dr(a)}}
class Lv extends Ao{__iter__(){return[this.eo,this.ep,this.cL,this.bP,this.aP]}}
class JE extends Ao{__iter__(){return[this.cS,this.cR,this.dP,this.dQ]}}
class JI extends Ao{eX(a){let b;b=Ad(E(a,this.U));return Ac([this.df,LK]).map(([d,k])=>B(d,Ar(G(B(-1,b),k))))}gp(a){let b,e,f,h,i,j;b=Ad(E(a,this.U));e=G(1,Ap(D(1,G(b,10))));f=Br(G(b,600));h=[H(0,this.b),Br(this.dd),Br(this.b)];i=[this.cr,this.cs,G(this.bB,D(1,this.de)),B(this.dc,this.cr),this.dc];j=[e,B(e,this.cr),f,B(f,this.cs)];return[...C(h),...C(i),...C(j),...C(C(this.eX(a)).map((l)=>Br(l)))]}gq(c,g,m,a){return DH(a,D(this.b,1),c,m,D(this.dd,c),D(B(0.7,this.cs),E(c,0.5)),D(B(0.9,this.bB),E(c,g)),D(B(0.9,this.de),B(g,E(1,g))),Y(C(this.eX(a)).map((d)=>D(d,1))))}__iter__(){return[this.U,this.b,this.cr,this.dc,this.dd,this.cs,this.bB,this.de,this.df]}}
class Js extends Ao{get cP(){return H(1,K(this.bC))}__iter__(){return[this.bC,this.cn,this.aS,this.bH,this.bI]}}
class JP extends R{get bS(){return[...C(this.f),this.b,this.Z,this.U,this.v]}set bS(c){let a;a=C(c);this.f=A(a,P(0,-4));this.b=A(a,-4);this.Z=A(a,-3);this.U=A(a,-2);this.v=A(a,-1)}get fH(){return A(this.bw,K(this.f))}co(){let b;b=[this.b,this.Z,this.ad,this.U,this.v,this.aq,this.fs];return[...C(this.f),...C(b),...C(this.ct),...C(this.bw),this.bR,this.aK,this.cG,this.cH]}}
class IL extends Ao{co(){return[...C(this.cU),...C(this.cV),...C(A(this,LL)),...C(this.dK)]}dw(a,c){let b;b=G(1,D(A(this.cU,a),A(A(c.T,"item_precision"),a)));return[B(A(this.cV,a),b),b]}eN(d){return G(E(this.dJ,B(d,this.cW)),D(this.cW,1))}__iter__(){return[this.cU,this.cV,this.b,this.bG,this.cW,this.dJ,this.fg,this.dK]}}
class Ln extends Ao{__iter__(){return[this.j,this.aw,this.aX,this.dp,this.v,this.aY,this.N]}r(){return FT(this.j,this.aw,this.aX,this.dp,this.v,this.aY,this.N)}}
class Lc extends Ao{__iter__(){return[this.S,this.al,this.bN]}r(){return FR(this.S,this.al,this.bN)}}
class Jc extends Ao{__iter__(){return[this.fj,this.fk]}}
class HK extends Ao{__iter__(){return[this.bA,this.cc,this.dD,this.fa,this.dE]}}
class Hk extends R{c(a){return Lb(a)}}
class Kz extends R{}
class GY extends R{c(a,b){return Ah(a,b)}}
const EA=["auto","bayes","bayes-1","staircase"];
const Dj=["steps","up","down","initial_rule"];
const Kl=Hb();
const KD=Bo(0.7,0.9);
const Jw=Cj("kit",1,"is not what `evenmatch export --format kit` writes");
const Jx=[["an object",null,O(["name",[["text"]],"policy?",[["an object",null,O(["header",[["an object",null]],"weights",[["a list",[["text"]]]],"biases",[["a list",[["text"]]]],"log_std",[["text"]],"moments",[["text"],["null"]]]),false]],"population?",[["an object",null,O(["units",[["an object",null,O(["scale?",[["a list",[["a finite number"]]]],"levels?",[["a list",[["text"],["a finite number"]]]],"log?",[["true or false"]],"items?",[["a list",[["text"],["a whole number"]]]],"knobs?",[["a list",[["an object",null,O(["scale?",[["a list",[["a finite number"]]]],"levels?",[["a list",[["text"],["a finite number"]]]],"log?",[["true or false"]],"name",[["text"]]]),false]]]]]),false]],"chance",[["a finite number"],["null"]],"seed",[["a whole number"]],"trials",[["a finite number"]],"estimate",[["text"]],"noise",[["text"]],"kinds",[["text"]],"log_seconds?",[["text"]],"traits?",[["text"]],"nodes?",[["text"]]]),false]]]),false]];
const DQ=P(null,80);
const Bw=FU(0.48,0.21,0.0037,0.035,0.0085,0.024,5.9,0.22,0.096,1.0);
const Cd=W([30],Ay([0.04,0.04,0.09,0.09,0.2,0.2,0.04,0.04,0.09,0.09,0.2,0.2,0.04,0.04,0.09,0.09,0.2,0.2,0.04,0.04,0.09,0.09,0.2,0.2,0.04,0.04,0.09,0.09,0.2,0.2]),"float");
const Et=W([30],Ay([0.01859,0.01001,0.06721,0.03619,0.0572,0.0308,0.00676,0.00364,0.02444,0.01316,0.0208,0.0112,0.021125,0.011375,0.076375,0.041125,0.065,0.035,0.02366,0.01274,0.08554,0.04606,0.0728,0.0392,0.014365,0.007735,0.051935,0.027965,0.0442,0.0238]),"float");
const Di=P(null,4);
const ER=O(["tanh",Hh(),"swish",Hf()]);
const Kc=Bo(0.2,0.85);
const Iu=[["an object",null,O(["role",[["text"]],"game",[["text"]],"game_version",[["a whole number"]],"observations",[["a list",[["text"]]]],"inputs",[["a list",[["text"]]]],"actions",[["an object",null,O(["names",[["a list",[["text"]]]],"branches?",[["a list",[["a whole number"]]]],"low?",[["a list",[["a finite number"]]]],"high?",[["a list",[["a finite number"]]]]]),true]],"band",[["an object",null,O(["low",[["a finite number"]],"high",[["a finite number"]]]),true]],"band_limits?",[["an object",null,O(["low",[["a finite number"]],"high",[["a finite number"]]]),true],["null"]],"lead_scale?",[["a finite number"]],"spaces?",[["an object",null]],"decision_seconds?",[["a finite number"],["null"]],"seed?",[["a whole number"]],"training?",[["an object",null]],"lateness?",[["a finite number"],["null"]],"least_sureness?",[["a finite number"]],"activation?",[["text"]],"values_moves?",[["true or false"]],"notes?",[["an object",null]]]),true]];
const Li=[["an object",null,O(["held_back?",[["a list",[["text"]]]],"exchanges?",[["an object",[["a finite number"]]]]]),false]];
const Lj=["idle","forward","backward","duck","punch","kick"];
const Ia=P(12,null);
const Ib=P(8,12);
const Ic=P(4,8);
const Fq=["held_back","exchanges"];
const BX=[];
const Dq=O([]);
const Cg=P(1,null);
const Au=$([P(null,null),null]);
const Cc=P(null,-1);
const Fh=DI(O(["precision",[3],"pull",[3],"trials",[],"scores",[],"timed",[],"log_seconds",[],"retired",[],"lately",[2]]),"<f8");
const II=O(["met",[0.2,0.5],"right",[0.3,0.4],"trials",[0.0,0.4],"last",[0.0,0.5],"recent",[0.0,0.3],"residual",[0.5,0.4],"slowly right",[0.0,0.3],"slowly",[0.0,0.3],"just met",[0.3,1.5],"just right",[0.0,0.7],"away",[0.0,0.15],"away, by success",[0.0,0.1],"trace 0",[0.0,0.3],"trace 1",[0.0,0.3],"trace 2",[0.0,0.3],"trace 3",[0.0,0.3]]);
const IV=GZ();
const Dt=DI(O(["player",[],"item",[],"clock",[],"trials",[],"last",[],"slowness",[],"sums",[4],"traces",[4]]),"<f4");
const KL=GV();
const JM=GT();
const KJ=Hd();
const Fo=P(null,-2);
const Gc=["weight","skill","drift","skill_variance","covariance","drift_variance","lapses","trials","surprise"];
const Gd=[0.24,0.2,0.16,0.13,0.11,0.09,0.08,0.07,0.06,0.05,0.045,0.04];
const Lw=DS(0.8417159763313609,0.5,0.7,3,1000000000.0);
const DT=DS(0.3611111111111111,0.5,0.7,3,1000000000.0);
const Ge=Cj("handicap",1,"");
const Ly=W([3],Ay([0,-1.645,1.645]),"float");
const Gf=["observed","settled","lost","expected","extremes","wins","occasions","blunders","rated"];
const Gg=P(null,2);
const Ft=Cj("opponent",2,"");
const DU=["band_zone","lead_over_low","lead_under_high","band_offset","over_middle","band_low","band_high"];
const LA=P(null,1);
const LB=W([8,8],Ay([63045,40908,57188,17285,23972,8134,60677,9056,0,63045,40908,57188,17285,23972,8134,60677,0,0,63045,40908,57188,17285,23972,8134,0,0,0,63045,40908,57188,17285,23972,0,0,0,0,63045,40908,57188,17285,0,0,0,0,0,63045,40908,57188,0,0,0,0,0,0,63045,40908,0,0,0,0,0,0,0,63045]),"float");
const Fe=[CO(0.005,false,0.5,10.0),CO(0.25,true,0.2,0.15),CO(0.5,true,0.2,0.15),CO(0.995,false,0.3,0.15)];
const CF=DS(1.6666666666666667,4,0.04,5,0.5);
const LD=W([5,1],Ay([-1.28,-0.52,0,0.52,1.28]),"float");
const LE=W([5],Ay([0.2,0.2,0.2,0.2,0.2]),"float");
const LF=P(-1,null);
const Gj=DH(0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,[0.0,0.0,0.0,0.0]);
const Bi=$([P(null,null),0]);
const Gk=$([P(null,null),P(null,null),null]);
const CT=$([P(null,null),null,null]);
const LG=$([P(null,null),P(null,null),0]);
const LH=$([P(null,null),null,P(null,null),null]);
const Gl=$(["...",0]);
const AA=$(["...",null]);
const LI=$([P(null,null),P(null,1)]);
const CP=$([0,0]);
const Im=BA(-1.0,1.0,null);
const FF=Bo(0.1,0.9);
const FG=Cj("controller",2,"is not a controller's state");
const CE=W([25],Ay([4.4611342772649e-05,0.00016009476589198,0.00051410760582197,0.0014773247784004,0.0037987699403055,0.0087408780476913,0.017997500190861,0.033159988420867,0.054671578245654,0.080659199898787,0.10648569402724,0.12579798346031,0.13298453855078,0.12579798346031,0.10648569402724,0.080659199898787,0.054671578245654,0.033159988420867,0.017997500190861,0.0087408780476913,0.0037987699403055,0.0014773247784004,0.00051410760582197,0.00016009476589198,4.4611342772649e-05]),"float");
const DD=W([25],Ay([-4,-3.6666666666667,-3.3333333333333,-3,-2.6666666666667,-2.3333333333333,-2,-1.6666666666667,-1.3333333333333,-1,-0.66666666666667,-0.33333333333333,0,0.33333333333333,0.66666666666667,1,1.3333333333333,1.6666666666667,2,2.3333333333333,2.6666666666667,3,3.3333333333333,3.6666666666667,4]),"float");
const BC=W([30],Ay([1,1,1,1,1,1,3,3,3,3,3,3,6,6,6,6,6,6,12,12,12,12,12,12,24,24,24,24,24,24]),"float");
const KY=W([21,1],Ay([-8,-4,-2,-1,-0.5,0,0.5,0.75,1.125,1.6875,2.53125,3.796875,5.6953125,8.54296875,12.814453125,19.2216796875,28.83251953125,43.248779296875,64.873168945312,97.309753417969,145.96463012695]),"float");
const KZ=W([2,21,1],Ay([1,1,1,1,1,1,0.11111111111111,0.15789473684211,0.21951219512195,0.2967032967033,0.38755980861244,0.48697394789579,0.58742949234488,0.68109623170352,0.76210942037403,0.82774717187434,0.87816956916167,0.91534172819858,0.94192223094633,0.9605171282621,0.97332704387285,0,0,0,0,0,0,0.88888888888889,0.84210526315789,0.78048780487805,0.7032967032967,0.61244019138756,0.51302605210421,0.41257050765512,0.31890376829648,0.23789057962597,0.17225282812566,0.12183043083833,0.084658271801417,0.058077769053666,0.039482871737901,0.026672956127147]),"float");
const La=P(null,21);
const Ih=W([4,4],Ay([1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1]),"float");
const Ii=$([P(null,null),3]);
const FI=Cj("player",1,"is not the save of a population's player");
const Fx=$(["...",P(null,-1)]);
const Fy=$(["...",P(-1,null)]);
const Fz=P(-4,null);
const Ed=$(["...",null,P(null,null)]);
const Ll=[10,100];
const Lm=[3,10,30];
const KS=["offset","surplus","reversals","last_error","stuck"];
const IM=P(null,3);
const IN=P(3,6);
const IO=P(6,-2);
const IP=P(-2,null);
const Jo=Hj();
const JH=[0.0,0.0,0.0,0.0];
const HM=W([30],Ay([0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35]),"float");
const Fr=["value","shallow value"];
const Lt=W([2,1],Ay([1,-1]),"float");
const Jv=$(["...",null,null]);
const IK=[0.0,0.0];
const LC=P(null,1000);
const LJ=P(null,-4);
const Gh=P(2,null);
const LL=P(2,-1);
const HR=GX();
const KC=[["an object",null,O(["player",[["text"]],"band",[["a list",[["a finite number"]]]],"record",[["text"]],"units?",[["an object",null],["null"]],"asked?",[["an object",null,O(["aim",[["a finite number"]],"at",[["a finite number"]],"difficulty",null,"dated?",[["true or false"]]]),false],["null"]],"first?",[["an object",null],["null"]],"items?",[["a list",[["text"],["a whole number"]]]],"histories?",[["text"]]]),true]];
const Ky=[];
const HT=[0,0,0,0,0,0,0,0];
const Lx=[["an object",null,O(["format",[["text"]],"version",[["a whole number"]],"player_wins",[["a finite number"]],"scale",[["a finite number"],["null"]],"seed",[["a whole number"]],"decisions",[["a whole number"]],"ahead",[["a whole number"]],"offset",[["a finite number"]],"surplus",[["a finite number"]],"reversals",[["a whole number"]],"last_error",[["a finite number"]],"stuck",[["a whole number"]],"record",[["an object",null,O(["observed",[["a finite number"]],"settled",[["a finite number"],["null"]],"lost",[["a finite number"]],"expected",[["a list",[["a finite number"]]]],"extremes",[["a list",[["a finite number"]]]],"wins?",[["a list",[["a finite number"]]]],"occasions",[["a list",[["a finite number"]]]],"blunders",[["a list",[["a finite number"]]]],"rated",[["a list",[["a finite number"]]]]]),false]]]),false]];
const LK=[100.0,3000.0,100000.0,3000000.0];
export{Hu as Controller,Ik as Handicap,Jh as Load,Kj as Restore};
